/** The whole solution as steps, by way of the person's present position. */
import type { VariantStep } from "../../api/variant-step.js";
import type { Game } from "../../game/game.js";
import { withBareEntry, withoutEntries } from "../../puzzle/edits.js";
import { type Sheet, sameCells, sheetOf, shownGrid } from "../../puzzle/sheet.js";
import { has } from "./own-marks.js";
import { unmarked } from "./route.js";

export interface Walkthrough {
  /** Each step, with the sheet as it stands before it. */
  readonly stops: readonly { readonly step: VariantStep; readonly sheet: Sheet }[];
  /** The index of the first step that the person has yet to take. */
  readonly present: number;
}

/**
 * People fill cells in an order of their own. So the steps from the givens are followed only as
 * far as the person has made them all, and the rest start from the person's right digits.
 */
export async function walkthroughOf(
  { sheet, outcome }: Pick<Game, "sheet" | "outcome">,
  explain: (grid: Uint8Array) => Promise<VariantStep[]>,
): Promise<Walkthrough> {
  const own = unmarked(withoutEntries(sheet, outcome?.wrongEntries ?? []));
  const grid = shownGrid(own);
  const whole = stopsFrom(sheetOf(sheet.givens, sheet.rules), await explain(sheet.givens));
  if (grid.every(Boolean)) return { stops: whole, present: 0 };

  const unmade = whole.findIndex(({ step }) => step.placements.some(({ cell }) => !grid[cell]));
  const madeGrid = shownGrid(whole[unmade]?.sheet ?? own);
  const made = whole.findIndex((stop) => sameCells(shownGrid(stop.sheet), madeGrid));
  const ahead = sameCells(madeGrid, grid) ? whole.slice(made) : stopsFrom(own, await explain(grid));
  const ruledOut = ahead.findIndex(
    ({ step }) =>
      step.placements.length > 0 || !step.eliminations.every((gone) => has(sheet.ruledOut, gone)),
  );
  return { stops: [...whole.slice(0, made), ...ahead], present: made + ruledOut };
}

function stopsFrom(start: Sheet, steps: readonly VariantStep[]): Walkthrough["stops"] {
  let next = start;
  return steps.map((step) => {
    const sheet = next;
    next = step.placements.reduce(withBareEntry, sheet);
    return { step, sheet };
  });
}
