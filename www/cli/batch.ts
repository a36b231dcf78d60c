/** A stretch of an input as it has been read: its puzzles and its problems, by line. */
import type { Puzzle } from "../api/variants.js";
import { describeProblem, hasPlace, type Problem } from "../formats/problem.js";
import { readAnyPuzzles } from "../formats/variants/read.js";
import { inEnglish } from "../i18n/translate.js";
import { CLASSIC } from "../puzzle/rules.js";
import type { Piece } from "./pieces.js";

export const CELLS = 81;

export interface Fault {
  /** Absent for a fault of the input as a whole. */
  readonly line?: number;
  readonly message: string;
}

/** Either a run of puzzles, or one fault. It survives `postMessage`. */
export type Batch = Run | Fault;

export interface Run {
  /** Classic givens end to end. A variant's place is empty. */
  readonly grids: Uint8Array;
  readonly lines: Uint32Array;
  readonly variants: ReadonlyMap<number, Puzzle>;
}

export function puzzleAt({ grids, variants }: Run, index: number): Puzzle {
  return (
    variants.get(index) ?? {
      rules: CLASSIC,
      givens: grids.subarray(index * CELLS, (index + 1) * CELLS),
    }
  );
}

/** The piece's puzzles in runs of at most `longest`, with its faults between them, in order. */
export function* batchesOf(
  { bytes, lineOffset }: Omit<Piece, "size">,
  longest: number,
): Generator<Batch> {
  const read = readAnyPuzzles(bytes);
  const lines = read.lines.map((line) => line + lineOffset);
  let next = 0;
  const runsUpTo = function* (lastLine: number): Generator<Run> {
    while ((lines[next] ?? Number.NaN) <= lastLine) {
      const start = next;
      while (next - start < longest && (lines[next] ?? Number.NaN) <= lastLine) next++;
      const variants = new Map<number, Puzzle>();
      for (let at = start; read.variants.size > 0 && at < next; at++) {
        const variant = read.variants.get(at);
        if (variant) variants.set(at - start, variant);
      }
      yield {
        grids: read.grids.slice(start * CELLS, next * CELLS),
        lines: lines.slice(start, next),
        variants,
      };
    }
  };

  for (const problem of read.problems) {
    yield* runsUpTo(problem.line + lineOffset - 1);
    yield faultOf({ ...problem, line: problem.line + lineOffset });
  }
  if (read.problemCount === read.problems.length) return yield* runsUpTo(Number.POSITIVE_INFINITY);

  // The reader lists only so many problems. In a list, it can start again after the last of them.
  const last = read.problems.at(-1)?.line ?? 0;
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  let start = 0;
  for (let line = 0; line < last && start < text.length; line++)
    start = text.indexOf(10, start) + 1 || text.length;
  const isList = /^[^\0\n]{40}/.test(text.toString("latin1", start, start + 40));
  yield* runsUpTo(last + lineOffset);
  if (isList)
    yield* batchesOf({ bytes: bytes.subarray(start), lineOffset: lineOffset + last }, longest);
  else
    yield { line: last + lineOffset, message: "There are too many problems to read on from here." };
}

function faultOf(problem: Problem): Fault {
  const message = inEnglish(describeProblem(problem));
  return hasPlace(problem) ? { line: problem.line, message } : { message };
}
