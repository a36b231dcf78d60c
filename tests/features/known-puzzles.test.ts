import { expect, test } from "vitest";
import { countSolutions } from "../../www/api/core.js";
import { EXAMPLE_NAMES, example } from "../../www/features/known-puzzles.js";
import { clashingCells } from "../support/rules.js";

test("the examples are what their names say", () => {
  expect(EXAMPLE_NAMES.map((name) => countSolutions(example(name)))).toEqual([1, 1, 1, 0]);
  expect(example("seventeen").filter(Boolean)).toHaveLength(17);
  expect(clashingCells(example("typo"))).toEqual([]);
});
