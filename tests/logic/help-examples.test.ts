import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { hint } from "../../www/api/logic.js";
import { exampleOf } from "../../www/features/help/example.js";
import { EXAMPLES } from "../../www/features/help/examples.js";
import { checkStep } from "./checker/steps.js";
import { POSITIONS, solutionOf } from "./positions.js";

test.each(Object.keys(EXAMPLES))("the help's example of %s gives that step", (technique) => {
  const { grid, candidates } = exampleOf(technique);
  const step = hint(grid, candidates);
  assert(step);
  expect(step.technique).toBe(technique);
  checkStep(step, grid, solutionOf(grid));
});

test("every technique has an example", () => {
  expect(Object.keys(EXAMPLES)).toEqual(expect.arrayContaining(POSITIONS.map((p) => p.technique)));
});
