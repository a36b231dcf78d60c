/** Turns the caller's input into text, and refuses what is too large or is not text. */
import { MAX_BYTES } from "./limits.js";
import type { Cause } from "./problem.js";

/** How `.xlsx`, `.ods` and other zip files start, and the older `.xls`. */
const WORKBOOK = ["80,75,3,4", "208,207,17,224"];
/** Control characters that no text holds, and the documents that are written without them. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what marks a binary file
const NOT_TEXT = /[\0-\x08\x0e-\x19]|^(?:%PDF-|%!PS|P[1-6]\n|(?:<[?!][^>]*>\s*)*<svg[\s>])/;
const SAMPLE_SIZE = 4096;

export function decode(input: string | Uint8Array): string | Cause {
  if (isTooLarge(input)) return { kind: "tooLarge", count: MAX_BYTES / 1e6 };
  if (WORKBOOK.includes([...input.slice(0, 4)].join())) return { kind: "workbook" };
  const text = typeof input === "string" ? input : toText(input);
  return NOT_TEXT.test(text.slice(0, SAMPLE_SIZE)) ? { kind: "binary" } : text;
}

function isTooLarge(input: string | Uint8Array): boolean {
  if (input.length > MAX_BYTES) return true;
  // One UTF-16 unit takes at most three bytes of UTF-8, and ASCII takes one.
  if (typeof input !== "string" || input.length * 3 <= MAX_BYTES) return false;
  return /[\x80-\uffff]/.test(input) && new TextEncoder().encode(input).length > MAX_BYTES;
}

/** No library reads all of these encodings in a text with no language. See docs/formats.md. */
function toText(bytes: Uint8Array): string {
  // In UTF-16, the high bytes of digits and line ends are zeros, all on one side.
  const sample = bytes.subarray(0, SAMPLE_SIZE);
  const lean = sample.reduce((sum, byte, at) => sum + (byte ? 0 : at % 2 || -1), 0);
  const isWide = Math.abs(lean) * 50 > sample.length || (bytes[0] ?? 0) >= 0xfe;
  const order = bytes[0] === 0xff && bytes[1] === 0xfe ? "le" : lean > 0 ? "le" : "be";
  try {
    return new TextDecoder(isWide ? `utf-16${order}` : "utf-8", { fatal: !isWide }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
