/** Judges the way to a digit without the product's logic. */
import assert from "node:assert/strict";
import type { VariantStep as Step } from "../../../www/api/variant-step.js";
import { apply } from "./marks.js";
import { checkStep } from "./steps.js";

/** That `steps` are sound, that each starts where the last ended, and that the last places a digit. */
export function checkRoute(
  steps: readonly Step[],
  start: Uint8Array,
  solution: Uint8Array,
  cell?: number,
): void {
  const [grid, marks] = [start.slice(), [...(steps[0]?.candidates ?? [])]];
  for (const step of steps) {
    assert.deepEqual(step.candidates, marks);
    checkStep(step, grid, solution);
    apply(step, grid, marks);
  }
  const placed = steps.at(-1)?.placements[0];
  assert(placed, "the last step places a digit");
  if (cell === undefined) assert(steps.slice(0, -1).every((step) => step.placements.length === 0));
  else assert.equal(placed.cell, cell);
}
