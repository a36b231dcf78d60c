import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { generate } from "../../www/api/generate.js";
import { explain, hint, ImproperPuzzleError, rate } from "../../www/api/logic.js";
import { NEWSPAPER, NEWSPAPER_SOLUTION, NORVIG_IMPOSSIBLE, toGrid } from "../support/puzzles.js";
import { seededRandom } from "../support/symmetry.js";
import { apply, bit, has, legalMarks } from "./checker/marks.js";
import { checkStep } from "./checker/steps.js";
import { MARKERS } from "./markers.js";
import { POSITIONS, solutionOf } from "./positions.js";

const PUZZLE = toGrid(NEWSPAPER);
const OPEN: readonly number[] = Array(81).fill(511);

/** Takes hints until the grid is full. Each must be sound, and new to `marks`. */
function followHints(start: Uint8Array, marks: number[]): void {
  const [grid, solution] = [start.slice(), solutionOf(start)];
  for (let step = hint(grid, marks); step; step = hint(grid, marks)) {
    checkStep(step, grid, solution);
    assert(step.placements.length > 0 || step.eliminations.some((gone) => has(marks, gone)));
    apply(step, grid, marks);
  }
  expect(grid).toEqual(solution);
}

describe("hint", () => {
  test.each(Object.entries(MARKERS))("stays sound and makes progress with %s", (_, marker) => {
    const random = seededRandom(8);
    for (const { grid, marks } of POSITIONS) {
      const truths = solutionOf(grid);
      followHints(
        grid,
        marks.map((legal, cell) => marker(legal, bit(truths[cell] ?? 0), random)),
      );
    }
  });

  test("stays sound with right entries scattered among the givens", () => {
    const random = seededRandom(9);
    for (let seed = 0; seed < 30; seed++) {
      const puzzle = generate({ level: "expert", seed });
      const grid = solutionOf(puzzle).map((digit, cell) =>
        puzzle[cell] || random(12) === 0 ? digit : 0,
      );
      followHints(grid, [...OPEN]);
    }
  });

  test("takes the same steps as explain", () => {
    const grid = generate({ level: "extreme", seed: 1 });
    const marks = [...OPEN];
    for (const step of explain(grid)) {
      expect(hint(grid, marks)).toEqual(step);
      apply(step, grid, marks);
    }
  });

  test("ignores illegal marks, and gives a cell without its true digit all its legal ones", () => {
    const legal = legalMarks(PUZZLE);
    // Row 1, column 3 may be 1, 2 or 4, and is 4.
    expect(hint(PUZZLE)?.candidates).toEqual(legal);
    expect(hint(PUZZLE, OPEN.with(2, bit(1)))?.candidates).toEqual(legal);
    expect(hint(PUZZLE, OPEN.with(2, bit(1) | bit(4) | bit(5)))?.candidates).toEqual(
      legal.with(2, bit(1) | bit(4)),
    );
  });

  test("takes masks in a Uint16Array of any realm, and changes no argument", () => {
    const [grid, masks] = [PUZZLE.slice(), Uint16Array.from(OPEN)];
    expect(hint(grid, masks)).toEqual(hint(grid));
    expect(hint(grid, runInNewContext("new Uint16Array(81).fill(511)"))).toEqual(hint(grid));
    expect([grid, [...masks]]).toEqual([PUZZLE, OPEN]);
  });

  test.each<[string, unknown, ErrorConstructor, RegExp]>([
    ["null", null, TypeError, /Uint16Array or an array/],
    ["bytes", new Uint8Array(81), TypeError, /Uint16Array or an array/],
    ["a string", "1".repeat(81), TypeError, /Uint16Array or an array/],
    ["80 masks", OPEN.slice(1), RangeError, /81 cells, but has 80/],
    ["holes", Array(81), TypeError, /cell 0 \(row 1, column 1\)/],
    ["512", OPEN.with(10, 512), RangeError, /cell 10 \(row 2, column 2\).*0 to 511, but is 512/],
    ["a fraction", OPEN.with(80, 1.5), RangeError, /cell 80 .*but is 1.5/],
    ["a negative mask", OPEN.with(3, -1), RangeError, /cell 3 .*but is -1/],
  ])("refuses %s as candidates", (_, candidates, kind, message) => {
    const call = () => hint(PUZZLE, candidates as number[]);
    expect(call).toThrow(kind);
    expect(call).toThrow(message);
  });
});

test("a full grid has no steps, and scores 0", () => {
  const full = toGrid(NEWSPAPER_SOLUTION);
  expect([hint(full), explain(full)]).toEqual([undefined, []]);
  expect(rate(full)).toEqual({ score: 0, level: "easy", technique: undefined });
});

describe.each(Object.entries({ hint, explain, rate }))("%s", (_, call) => {
  test.each([
    ["a clash", PUZZLE.with(2, 5), "none", /no solution/],
    ["a wrong entry", PUZZLE.with(2, 1), "none", /no solution/],
    ["a hidden contradiction", toGrid(NORVIG_IMPOSSIBLE), "none", /no solution/],
    ["no givens", new Uint8Array(81), "several", /several solutions/],
  ])("says what is wrong with a grid that has %s", (_, grid, solutions, message) => {
    expect(() => call(grid)).toThrow(ImproperPuzzleError);
    expect(() => call(grid)).toThrow(message);
    expect(() => call(grid)).toThrow(expect.objectContaining({ solutions }));
  });

  test("checks its grid", () => {
    expect(() => call(NEWSPAPER as unknown as Uint8Array)).toThrow(TypeError);
    expect(() => call(PUZZLE.with(2, 10))).toThrow(RangeError);
  });
});
