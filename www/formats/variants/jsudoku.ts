/** JSudoku's killers: `3x3:d:k:`, then for each cell 256 × its cage's sum + the cage's number. */
import { cagesOf, type Find } from "./notation.js";

export function* jsudokuKillers(text: string): Generator<Find> {
  for (const { 0: all, 1: diagonals, 2: data = "", index } of text.matchAll(
    /\b3x3:(d?):k:([\d:]*)/g,
  )) {
    const numbers = data.split(":", 999).filter(Boolean).map(Number);
    const sums = numbers.map((number) => number >> 8);
    const rules = { size: 9, ...(diagonals && { diagonals: true }), cages: cagesOf(numbers, sums) };
    yield { at: index, end: index + all.length, reading: { rules, givens: numbers.map(() => 0) } };
  }
}
