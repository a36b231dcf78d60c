/**
 * The `ninefold/variants` entry: killer, jigsaw, diagonals, windows and sizes 4 to 16. No call
 * changes its argument. A wrong type throws `TypeError`, and bad rules or givens throw a
 * `RangeError` that names the cage, region or cell.
 */
export { type WasmProblem, WasmUnavailableError } from "./start-wasm.js";
export type { Cage, Puzzle, Rules, RulesFault } from "./variant-puzzle.js";
export { conflicts, countSolutions, solve } from "./variant-solving.js";
