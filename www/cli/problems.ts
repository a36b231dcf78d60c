/**
 * Every problem of an input, and where each stands among its puzzles. The reader lists only the
 * first hundred, and gives a puzzle's line but not its column, so parts of the text are read again.
 * The puzzles themselves always come from the reading of the whole.
 */
import { decode } from "../formats/decode.js";
import type { Problem } from "../formats/problem.js";
import { type AnyPuzzles, readAnyPuzzles } from "../formats/variants/read.js";
import { headingOf } from "./pieces.js";

/** How many lines are read again at a time, which keeps the work in step with the input's size. */
const WINDOW = 300;
/** A window's edge may cut a grid, so what is found within this many lines of it does not count. */
const MARGIN = 40;

export class Problems {
  readonly #bytes: Uint8Array;
  readonly #whole: AnyPuzzles;
  #decoded: { text: string; starts: number[] } | undefined;

  constructor(bytes: Uint8Array, whole: AnyPuzzles) {
    this.#bytes = bytes;
    this.#whole = whole;
  }

  /** A group for each line that has any, in order. */
  *byLine(): Generator<Problem[]> {
    let group: Problem[] = [];
    for (const problem of this.#all()) {
      if (group[0] && group[0].line !== problem.line) {
        yield group;
        group = [];
      }
      group.push(problem);
    }
    if (group.length > 0) yield group;
  }

  /** How many puzzles a line has between two of its columns. */
  puzzlesBetween(line: number, from: number, to: number): number {
    if (from >= to) return 0;
    const stretch = this.#lines(line, line + 1).slice(from - 1, to - 1);
    return readAnyPuzzles(stretch).lines.length;
  }

  *#all(): Generator<Problem> {
    const { problems, problemCount, lines } = this.#whole;
    if (problems.length === problemCount) return yield* problems;
    let from = problems.at(-1)?.line ?? 1;
    yield* problems.filter(({ line }) => line < from);

    const { text, starts } = this.#decode();
    for (let puzzle = 0; from <= starts.length; ) {
      // The start of a sound puzzle is the safest place to begin.
      while ((lines[puzzle] ?? from) < from - MARGIN) puzzle++;
      const sound = lines[puzzle] ?? from;
      const first = sound < from ? sound : Math.max(from - MARGIN, 1);
      const heading = first > 1 ? headingOf(text) : "";
      const read = readAnyPuzzles(heading + this.#lines(first, first + WINDOW));
      const offset = first - (heading ? 2 : 1);
      const found = read.problems
        .filter(({ kind }) => kind !== "noPuzzle")
        .map((problem) => ({ ...problem, line: problem.line + offset }));
      const unlisted = read.problems.length < read.problemCount ? found.at(-1)?.line : undefined;
      const end = Math.max(Math.min(unlisted ?? Infinity, first + WINDOW - MARGIN), from + 1);
      yield* found.filter(({ line }) => line >= from && line < end);
      from = end;
    }
  }

  /** From the start of one line to the start of another. */
  #lines(first: number, end: number): string {
    const { text, starts } = this.#decode();
    return text.slice(starts[first - 1], starts[end - 1]);
  }

  #decode(): { text: string; starts: number[] } {
    if (!this.#decoded) {
      // An input that is no text has one problem and no puzzle, so it never comes here.
      const text = decode(this.#bytes) as string;
      const ends = Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length);
      this.#decoded = { text, starts: [0, ...ends] };
    }
    return this.#decoded;
  }
}
