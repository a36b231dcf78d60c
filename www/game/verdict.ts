/** What the solver says about a sheet. */
import { conflicts, countSolutions, solve } from "../api/core.js";
import { geometryOf } from "../puzzle/geometry.js";
import { type Sheet, shownGrid } from "../puzzle/sheet.js";
import { type Solutions, solutionsFor } from "../puzzle/solutions.js";

export interface Verdict {
  /** Of the givens alone, so that it does not give a wrong entry away. */
  readonly solutions: Solutions;
  /** Where the givens do not clash among themselves, none of them is blamed. */
  readonly clashes: readonly number[];
}

export function judge(sheet: Sheet): Verdict {
  const solutions = solutionsFor(countSolutions(sheet.givens));
  const amongGivens = conflicts(sheet.givens);
  if (amongGivens.length > 0) return { solutions, clashes: amongGivens };
  return { solutions, clashes: conflicts(shownGrid(sheet)).filter((cell) => !sheet.givens[cell]) };
}

export interface Outcome {
  readonly solution: Uint8Array;
  /** The cells whose entries the solution does not have. */
  readonly wrongEntries: readonly number[];
}

/**
 * A solution of the givens that keeps what it can of the digits on top of them. Where the givens
 * have several, an entry is wrong only if no solution has it beside the digits kept before it.
 */
export function solveSheet(sheet: Sheet): Outcome | undefined {
  const shown = shownGrid(sheet);
  const whole = solve(shown);
  if (whole) return { solution: whole, wrongEntries: [] };

  let solution = solve(sheet.givens);
  if (!solution) return undefined;
  const kept = sheet.givens.slice();
  for (const layer of [sheet.answers, sheet.entries]) {
    for (const [cell, digit] of layer.entries()) {
      if (!digit) continue;
      kept[cell] = digit;
      const agreeing: Uint8Array | undefined = solution[cell] === digit ? solution : solve(kept);
      if (agreeing) solution = agreeing;
      else kept[cell] = 0;
    }
  }
  const { cells } = geometryOf(sheet.rules);
  return { solution, wrongEntries: cells.filter((cell) => sheet.entries[cell] && !kept[cell]) };
}
