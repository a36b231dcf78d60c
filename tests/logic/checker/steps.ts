/** Judges steps without the product's logic. Every check throws on a fault. */
import assert from "node:assert/strict";
import type { VariantStep as Step } from "../../../www/api/variant-step.js";
import { checkChain, checkContradiction, checkForcing } from "./chains.js";
import { apply, has, legalMarks } from "./marks.js";
import * as patterns from "./patterns.js";
import { checkCage, checkCommonPeers, checkLeftovers, checkRuleOf45 } from "./variants.js";

/** That the evidence holds for the step's candidates and proves it. It never sees the solution. */
export function checkEvidence(step: Step, grid: Uint8Array): void {
  assert(step.placements.length + step.eliminations.length > 0, "a step makes progress");
  for (const candidate of [...step.placements, ...step.eliminations, ...step.pattern]) {
    assert(has(step.candidates, candidate), "a step speaks only of candidates");
  }
  if ("combinations" in step) checkCage(step, grid);
  else if ("total" in step) checkRuleOf45(step, grid);
  else if ("lines" in step) checkLeftovers(step, grid);
  else if (step.technique === "common-peers") checkCommonPeers(step);
  else if ("blockers" in step) patterns.checkSingle(step, grid);
  else if ("cover" in step) patterns.checkFish(step);
  else if ("digits" in step) patterns.checkSubset(step);
  else if ("sides" in step) patterns.checkTurbot(step);
  else if ("pivots" in step) patterns.checkWing(step);
  else if ("pincers" in step) patterns.checkWWing(step);
  else if ("extras" in step) patterns.checkUniqueness(step);
  else if ("links" in step) checkChain(step, grid);
  else if ("conflict" in step) checkContradiction(step, grid);
  else if ("branches" in step) checkForcing(step, grid);
  else assert.deepEqual([step.technique, step.eliminations], ["trial", []]);
}

/** That the step agrees with `solution`, and that its evidence proves it. */
export function checkStep(step: Step, grid: Uint8Array, solution: Uint8Array): void {
  try {
    for (const { cell, digit } of step.placements) assert.equal(solution[cell], digit);
    for (const { cell, digit } of step.eliminations) assert.notEqual(solution[cell], digit);
    assert(solution.every((digit, cell) => has(step.candidates, { cell, digit }) === !grid[cell]));
    checkEvidence(step, grid);
  } catch (cause) {
    throw new Error(`Faulty step on ${grid.join("")}: ${JSON.stringify(step)}`, { cause });
  }
}

/** That `steps` lead from `puzzle` to `solution`, each sound and starting where the last ended. */
export function checkExplanation(
  steps: readonly Step[],
  puzzle: Uint8Array,
  solution: Uint8Array,
): void {
  const [grid, marks] = [puzzle.slice(), legalMarks(puzzle)];
  for (const step of steps) {
    assert.deepEqual(step.candidates, marks);
    checkStep(step, grid, solution);
    apply(step, grid, marks);
  }
  assert.deepEqual(grid, solution);
}
