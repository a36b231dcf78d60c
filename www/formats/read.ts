/**
 * Finds every puzzle in an input. A named format owns the whole input or declines it, and what
 * none owns is running text. Whatever could be part of a puzzle is either read or reported.
 */
import { describeArgument, isBytes } from "./bytes.js";
import { decode } from "./decode.js";
import { Findings, type Puzzles, refusal } from "./findings.js";
import { readCsv } from "./named/csv.js";
import { readJson } from "./named/json.js";
import { readMarkup } from "./named/markup.js";
import { readPlainLines } from "./plain-lines.js";
import { readText } from "./text.js";

export type { Play, Puzzles } from "./findings.js";

/** Each returns whether it owns the text. What it found before declining is thrown away. */
const WHOLE_FORMATS: readonly ((text: string, findings: Findings) => boolean)[] = [
  readJson,
  readMarkup,
  readCsv,
];

/** Reads what it can, and lists what it cannot. With no puzzle, there is at least one problem. */
export function readPuzzles(input: string | Uint8Array): Puzzles {
  if (typeof input !== "string" && !isBytes(input)) {
    const passed = describeArgument(input);
    throw new TypeError(`The input must be a string or a Uint8Array, but is ${passed}.`);
  }
  const list = readPlainLines(input);
  if (list) return list;
  const text = decode(input);
  if (typeof text !== "string") return refusal({ ...text, line: 1, column: 1 });
  for (const read of WHOLE_FORMATS) {
    const findings = new Findings(text);
    if (read(text, findings)) return findings.finish();
  }
  const findings = new Findings(text);
  readText(text, findings);
  return findings.finish();
}
