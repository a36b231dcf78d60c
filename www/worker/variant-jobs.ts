/** What the variants' worker can be asked to do. */
import { survey } from "../api/variant-search.js";
import { startVariants } from "../api/variants-wasm.js";
import { agrees, type Outcome, outcomeBy } from "../game/outcome.js";
import type { Sheet } from "../puzzle/sheet.js";
import { type Solutions, solutionsFor } from "../puzzle/solutions.js";

export { generate } from "../api/variant-generate.js";
export { explain, rate } from "../api/variant-logic.js";
export { stepsToDigit } from "../api/variant-next-digit.js";
export { solve } from "../api/variant-solving.js";
export { findRepairs } from "./variant-repairs.js";

export interface Examined {
  readonly solutions: Solutions;
  readonly outcome: Outcome | undefined;
  /** What it took to count the solutions. */
  readonly milliseconds: number;
}

/**
 * `undefined` if some search needed more than `budget` guesses. The rules have no flaws. Progress
 * cannot be yielded from inside the wasm, so only a worker can pass `onProgress`.
 */
export function examine(
  sheet: Sheet,
  budget?: number,
  onProgress?: (fraction: number) => void,
): Examined | undefined {
  const search = (givens: Uint8Array, limit: number) =>
    survey(
      { rules: sheet.rules, givens },
      { limit, budget, onProgress: ({ done }) => onProgress?.(done) },
    );
  // Starting the wasm is no part of solving.
  startVariants();
  const start = performance.now();
  const { verdict, count, solutions } = search(sheet.givens, 2);
  const milliseconds = performance.now() - start;
  if (verdict === "unknown") return undefined;

  let isDecided = true;
  const solve = (grid: Uint8Array): Uint8Array | undefined => {
    const known = solutions.find((solution) => agrees(grid, solution));
    if (known || verdict !== "several" || !isDecided) return known;
    const found = search(grid, 1);
    isDecided = found.count > 0 || found.verdict === "none";
    return found.solutions[0];
  };
  const outcome = outcomeBy(solve, sheet);
  return isDecided ? { solutions: solutionsFor(count), outcome, milliseconds } : undefined;
}

/** The cells in which two of several solutions differ. */
export function differences({ rules, givens }: Sheet, budget?: number): number[] {
  const [first = [], second] = survey({ rules, givens }, { budget }).solutions;
  return [...first.keys()].filter((cell) => second && first[cell] !== second[cell]);
}
