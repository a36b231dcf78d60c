import { fromLine } from "../puzzle/line.js";

/** The first two are from Wikipedia's articles on Sudoku, and the third is by Arto Inkala. */
const LINES = {
  newspaper: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  seventeen: "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
  inkala: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  typo: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....23....419..5....8..79",
} as const;

export type ExampleName = keyof typeof LINES;

export const EXAMPLE_NAMES = Object.keys(LINES) as ExampleName[];

export function example(name: ExampleName): Uint8Array {
  return fromLine(LINES[name]) as Uint8Array;
}
