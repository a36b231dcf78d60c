/** Reads a text or some files, away from the page, and words what is wrong with them. */
import { type Sheet, sameCells } from "../../../board/sheet.js";
import { MAX_BYTES } from "../../../formats/limits.js";
import { IMPORT_WORDING as WORDS } from "../../../wording/files.js";
import { LINK_WORDING } from "../../../wording/page.js";
import type { Reading } from "../../../worker/file-jobs.js";
import { type Link, readFragment } from "../../links.js";
import { reader } from "./runners.js";

export interface TextPlace {
  readonly line: number;
  readonly column: number;
}

/** What an import found. */
export interface Haul {
  /** The puzzles end to end, 81 values each. There may be none. */
  readonly grids: Uint8Array;
  /** The one puzzle with its entries, where it came in a share link. */
  readonly sheet?: Sheet;
  /** The first few problems, in words. */
  readonly problems: readonly string[];
  readonly problemCount: number;
  /** Where the first problem is, if it has a place in a pasted or typed text. */
  readonly place?: TextPlace;
}

/** A share link comes alone or in a short message. Longer text is not searched for one. */
const LONGEST_MESSAGE = 10_000;

export function refusal(problem: string): Haul {
  return { grids: new Uint8Array(), problems: [problem], problemCount: 1 };
}

export async function readText(text: string, signal: AbortSignal): Promise<Haul> {
  const link = linkIn(text);
  const reading = await reader.run("readInputs", [[text]], { signal });
  const haul = worded(reading, ({ message }) => message);
  const [first] = reading?.problems ?? [];

  // The parser takes only the givens from a link, so the entries are read and checked here.
  if (link?.kind === "puzzle" && haul.grids.length === 81) {
    if (sameCells(link.sheet.givens, haul.grids)) return { ...haul, sheet: link.sheet };
  }
  if (link?.kind === "damaged" && haul.grids.length <= 81) {
    return refusal(LINK_WORDING.damaged(link.cause));
  }
  // A fault of the text as a whole stands at line 1, but its message names no line.
  return first?.message.startsWith("Line") ? { ...haul, place: first } : haul;
}

function linkIn(text: string): Link | undefined {
  const fragment = text.length <= LONGEST_MESSAGE && /#v\d+=[\w.%=&]*/.exec(text)?.[0];
  if (!fragment) return undefined;
  const link = readFragment(fragment);
  // A full stop at the end is a blank or ends a sentence, whichever leaves the link whole.
  const shorter = readFragment(fragment.replace(/\.$/, ""));
  return shorter?.kind === "puzzle" ? shorter : link;
}

export async function readFiles(files: readonly File[], signal: AbortSignal): Promise<Haul> {
  const oversize = files.find(({ size }) => size > MAX_BYTES);
  if (oversize) return refusal(WORDS.tooLarge([oversize]));
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total > MAX_BYTES) return refusal(WORDS.tooLarge(files));

  const contents: Uint8Array[] = [];
  for (const file of files) {
    const buffer = await file.arrayBuffer().catch(() => undefined);
    signal.throwIfAborted();
    if (!buffer) return refusal(WORDS.inFile(file.name, WORDS.unreadable));
    contents.push(new Uint8Array(buffer));
  }
  const reading = await reader.run("readInputs", [contents], { signal });
  return worded(reading, ({ input, message }) => WORDS.inFile(files[input]?.name ?? "", message));
}

function worded(
  reading: Reading | undefined,
  word: (problem: Reading["problems"][number]) => string,
): Haul {
  return reading ? { ...reading, problems: reading.problems.map(word) } : refusal(WORDS.tooMany);
}
