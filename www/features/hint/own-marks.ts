/**
 * Reads the person's pencil marks. They may be wrong, and are often partial, so a digit that a
 * cell's marks lack may have been removed, or just never noted.
 */
import type { Candidate } from "../../api/step.js";
import type { VariantStep } from "../../api/variant-step.js";
import { digitsIn, maskOf } from "../../puzzle/masks.js";
import { type Sheet, shownGrid } from "../../puzzle/sheet.js";

export function has(masks: ArrayLike<number>, { cell, digit }: Candidate): boolean {
  return Boolean((masks[cell] ?? 0) & maskOf(digit));
}

export function without(masks: ArrayLike<number>, candidates: readonly Candidate[]): Uint16Array {
  const left = Uint16Array.from(masks);
  for (const { cell, digit } of candidates) left[cell] = (left[cell] ?? 0) & ~maskOf(digit);
  return left;
}

/** Whether every blank has marks, or had until they were rubbed out. */
function isFullyMarked(sheet: Sheet): boolean {
  return shownGrid(sheet).every(
    (digit, cell) => digit || sheet.marks[cell] || sheet.rubbedOut[cell],
  );
}

/** Whether a cell's marks are meant as all that can go there, once `step` is taken. */
function isFullList(cell: number, step: VariantStep, sheet: Sheet): boolean {
  const mask = sheet.marks[cell] ?? 0;
  const left = without(step.candidates, step.eliminations)[cell] ?? 0;
  return isFullyMarked(sheet) || 2 * digitsIn(mask & left).length >= digitsIn(left).length;
}

/** The eliminations of a step that the marks show to be made. */
export function madeByHand(step: VariantStep, sheet: Sheet): Candidate[] {
  const unmarked = step.eliminations.filter((gone) => !has(sheet.marks, gone));
  const made = unmarked.filter(
    (gone) => has(sheet.rubbedOut, gone) || isFullList(gone.cell, step, sheet),
  );
  // Someone who has removed every mark that a step strikes has done all that can be done by hand.
  return made.length > 0 && unmarked.length === step.eliminations.length ? unmarked : made;
}

/**
 * A blank whose marks lack its true digit, and are more than stray notes: that digit was rubbed
 * out from among others, or every blank is marked, or one of `steps` would take them for a full list.
 */
export function missingMark(
  sheet: Sheet,
  solution: Uint8Array,
  steps: readonly VariantStep[] = [],
): Candidate | undefined {
  const grid = shownGrid(sheet);
  const isFull = isFullyMarked(sheet);
  const isReliedOn = (cell: number): boolean =>
    steps.some(
      (step) =>
        step.eliminations.some((gone) => gone.cell === cell && !has(sheet.marks, gone)) &&
        isFullList(cell, step, sheet),
    );
  return Array.from(solution, (digit, cell) => ({ cell, digit })).find((truth) => {
    const { cell } = truth;
    if (grid[cell] || has(sheet.marks, truth)) return false;
    return isFull || (sheet.marks[cell] && (has(sheet.rubbedOut, truth) || isReliedOn(cell)));
  });
}
