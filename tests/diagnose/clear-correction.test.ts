import { expect, test } from "vitest";
import { clearCorrection } from "../../www/api/clear-correction.js";
import { countSolutions } from "../../www/api/core.js";
import { diagnose } from "../../www/api/diagnose.js";
import { generate } from "../../www/api/generate.js";
import { NEWSPAPER, toGrid } from "../support/puzzles.js";
import { seededRandom } from "../support/symmetry.js";
import { MISTAKES, undoes } from "./mistakes.js";

const PUZZLE = toGrid(NEWSPAPER);

test("nothing is clear where a correct digit ranks first among rivals", () => {
  const grid = PUZZLE.with(0, 1);
  expect(diagnose(grid).repairs[0]?.cell).not.toBe(0);
  expect(clearCorrection(grid)).toBeUndefined();
});

test("the only correction that keeps the pattern symmetric is clear", () => {
  expect(clearCorrection(PUZZLE.with(4, 2))).toEqual({ cell: 4, digit: 7, unique: true });
  expect(clearCorrection(PUZZLE.with(4, 0).with(3, 7))).toMatchObject({ kind: "misplaced" });
});

test("a grid that has a solution has no correction", () => {
  for (const grid of [PUZZLE, new Uint8Array(81)]) expect(clearCorrection(grid)).toBeUndefined();
});

test.each(["rotational", "none"] as const)(
  "after one mistake in a puzzle with the symmetry %s, it is often given and then right",
  (symmetry) => {
    const random = seededRandom(2);
    let [broken, given] = [0, 0];
    for (let seed = 0; seed < 80; seed++) {
      const puzzle = generate({ level: "easy", seed, symmetry });
      for (const mistake of Object.values(MISTAKES)) {
        const grid = mistake(puzzle, random);
        if (countSolutions(grid, 1) > 0) continue;
        broken++;
        const correction = clearCorrection(grid);
        if (!correction) continue;
        given++;
        const { repairs, slips } = diagnose(grid);
        expect([...repairs, ...slips]).toContainEqual(correction);
        expect(undoes(correction, puzzle, grid)).toBe(true);
      }
    }
    expect(given / broken).toBeGreaterThan(0.4);
  },
);
