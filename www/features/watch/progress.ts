/** How far a run has come, when nobody knows how many moves it has. */
import { solve } from "../../api/core.js";
import { blanksOf, fittingDigits } from "./moment.js";

/**
 * Returns a gauge, from 0 to 1, for the grids that a run on `givens` shows. It takes every branch
 * of a call to be the same size, so it is only an estimate.
 */
export function progressGauge(givens: Uint8Array): (grid: Uint8Array) => number {
  const last = firstSolution(givens);
  const whole = last ? shareBefore(givens, last) : 1;
  return (grid) => (whole > 0 ? shareBefore(givens, grid) / whole : 1);
}

/** The solution that the backtracker will come to first, found by asking the fast solver. */
export function firstSolution(givens: Uint8Array): Uint8Array | undefined {
  let best = solve(givens);
  if (!best) return undefined;
  const grid = givens.slice();
  for (const cell of blanksOf(givens)) {
    for (const digit of fittingDigits(grid, cell)) {
      grid[cell] = digit;
      const found: Uint8Array | undefined = digit === best[cell] ? best : solve(grid);
      if (!found) continue;
      best = found;
      break;
    }
  }
  return best;
}

/** The share of the search tree that lies before the branch that `grid` is on. */
function shareBefore(givens: Uint8Array, grid: Uint8Array): number {
  const seen = givens.slice();
  let before = 0;
  let branch = 1;
  for (const cell of blanksOf(givens)) {
    const digit = grid[cell];
    if (!digit) break;
    const choices = fittingDigits(seen, cell);
    branch /= choices.length;
    before += branch * choices.indexOf(digit);
    seen[cell] = digit;
  }
  return before;
}
