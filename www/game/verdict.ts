/** What the solver says about a sheet. The functions here are for classic ones alone. */
import { conflicts, countSolutions, solve } from "../api/core.js";
import { type Sheet, shownGrid } from "../puzzle/sheet.js";
import { type Solutions, solutionsFor } from "../puzzle/solutions.js";
import type { Notice } from "./notice.js";
import { type Outcome, outcomeBy } from "./outcome.js";

export interface Verdict {
  /**
   * Of the givens alone, so that it does not give a wrong entry away. A variant's is `undefined`
   * until a search has told.
   */
  readonly solutions: Solutions | undefined;
  /** Where the givens do not clash among themselves, none of them is blamed. */
  readonly clashes: readonly number[];
  /** A variant's solution, once found, and how long that took. A classic one is solved on demand. */
  readonly outcome?: (Outcome & { readonly milliseconds: number }) | undefined;
  /** Where a variant stands, if the sentences of the classic game cannot say it. */
  readonly standing?: Notice | undefined;
}

export function judge(sheet: Sheet): Verdict {
  const solutions = solutionsFor(countSolutions(sheet.givens));
  const amongGivens = conflicts(sheet.givens);
  if (amongGivens.length > 0) return { solutions, clashes: amongGivens };
  return { solutions, clashes: conflicts(shownGrid(sheet)).filter((cell) => !sheet.givens[cell]) };
}

export const solveSheet = (sheet: Sheet): Outcome | undefined => outcomeBy(solve, sheet);
