/** The `ninefold/text` entry: puzzles from text and files, and back. It needs no DOM or wasm. */
import { inEnglish } from "../i18n/translate.js";
import { ParseError } from "./parse-error.js";
import { describeProblem } from "./problem.js";
import { readPuzzles } from "./read.js";

export { type FormatStyle, format } from "./format.js";
export type { PictureOptions } from "./picture.js";
export { ParseError };

/** A buffer costs four times the grid in it: a million of them take 470 MB. */
const MOST_OWN_BUFFERS = 250_000;

/**
 * Every puzzle in a text, or in the bytes of a file, in order. There is at least one. Each has a
 * buffer of its own, except that more than 250,000 share one.
 * Throws `ParseError` at the first thing that is incomplete or ambiguous.
 */
export function parse(input: string | Uint8Array): Uint8Array[] {
  const { grids, problems } = readPuzzles(input);
  const [problem] = problems;
  if (problem) {
    throw new ParseError(inEnglish(describeProblem(problem)), problem.line, problem.column);
  }
  const length = grids.length / 81;
  const cut = length > MOST_OWN_BUFFERS ? "subarray" : "slice";
  const puzzles = new Array<Uint8Array>(length);
  for (let index = 0; index < length; index++) {
    puzzles[index] = grids[cut](index * 81, (index + 1) * 81);
  }
  return puzzles;
}
