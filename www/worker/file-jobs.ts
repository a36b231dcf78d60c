/** The work on files that may be slow: reading puzzles, and solving a whole list. */
import { surveyMany } from "../api/core.js";
import { MAX_PUZZLES } from "../formats/limits.js";
import type { Problem } from "../formats/problem.js";
import type { Play } from "../formats/read.js";
import { type AnyPuzzles, readAnyPuzzles, type Variant } from "../formats/variants/read.js";
import { ResultsCsv } from "./results-csv.js";

export { readPaste } from "../formats/paste.js";

export interface FromFiles extends AnyPuzzles {
  /** `file` is the index of the file that has the problem. */
  readonly problems: readonly (Problem & { readonly file: number })[];
  /** The index of each file's first puzzle. */
  readonly firsts: readonly number[];
}

/** Reads the files as one list. `undefined` if only together they hold too many puzzles. */
export function readFiles(files: readonly Uint8Array[]): FromFiles | undefined {
  const each = files.map(readAnyPuzzles);
  const firsts: number[] = [];
  const plays = new Map<number, Play>();
  const variants = new Map<number, Variant>();
  let count = 0;
  for (const puzzles of each) {
    for (const [index, play] of puzzles.plays) plays.set(count + index, play);
    for (const [index, variant] of puzzles.variants) variants.set(count + index, variant);
    firsts.push(count);
    count += puzzles.lines.length;
  }
  if (count > MAX_PUZZLES) return undefined;
  const problems = each.flatMap((puzzles, file) => puzzles.problems.map((p) => ({ ...p, file })));
  const problemCount = each.reduce((sum, puzzles) => sum + puzzles.problemCount, 0);
  const [only, second] = each;
  if (only && !second) return { ...only, problems, firsts };

  const [grids, lines] = [new Uint8Array(count * 81), new Uint32Array(count)];
  for (const [file, puzzles] of each.entries()) {
    grids.set(puzzles.grids, (firsts[file] ?? 0) * 81);
    lines.set(puzzles.lines, firsts[file]);
  }
  return { grids, lines, plays, variants, problems, problemCount, firsts };
}

export interface Results {
  /** Each puzzle's number of solutions: 0, 1, or 2 for several. */
  readonly counts: Uint8Array;
  /** How many puzzles have each of those counts. */
  readonly tally: readonly number[];
  readonly csv: Blob;
}

/** Often enough for a smooth progress bar, and for a page that has no worker to stay alive. */
const SLICE_MS = 30;
/** Enough to spread the cost of a call into wasm, and few enough to end a slice on time. */
const PUZZLES_PER_CALL = 256;

/** `lines` has each puzzle's line in its source. */
export function* solveAll(grids: Uint8Array, lines: Uint32Array): Generator<number, Results> {
  const counts = new Uint8Array(lines.length);
  const csv = new ResultsCsv();
  let sliceEnd = performance.now() + SLICE_MS;
  for (let first = 0; first < counts.length; first += PUZZLES_PER_CALL) {
    const puzzles = grids.subarray(first * 81, (first + PUZZLES_PER_CALL) * 81);
    const survey = surveyMany(puzzles);
    counts.set(survey.counts, first);
    csv.add(puzzles, survey, lines.subarray(first));
    if (performance.now() > sliceEnd) {
      yield first / counts.length;
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  const tally = [0, 0, 0];
  for (const count of counts) tally[count] = (tally[count] ?? 0) + 1;
  return { counts, tally, csv: csv.finish() };
}
