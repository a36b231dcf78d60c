import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  conflicts,
  countSolutions,
  solve,
  solveMany,
  surveyMany,
  timeSolve,
} from "../../www/api/core.js";
import { INKALA, NEWSPAPER, NEWSPAPER_SOLUTION, toGrid } from "../support/puzzles.js";
import { arePeers, clashingCells, isSolutionOf } from "../support/rules.js";
import { randomSymmetry, seededRandom } from "../support/symmetry.js";
import { plainSolutions } from "./plain-solver.js";

const cell = fc.integer({ min: 0, max: 80 });

/** Part of a solved grid under a random symmetry, with up to two cells overwritten. */
const puzzles = fc
  .record({
    seed: fc.nat(),
    blanks: fc.uniqueArray(cell, { maxLength: 52, size: "max" }),
    typos: fc.array(fc.tuple(cell, fc.integer({ min: 1, max: 9 })), { maxLength: 2 }),
  })
  .map(({ seed, blanks, typos }) => {
    const grid = randomSymmetry(seededRandom(seed))(toGrid(NEWSPAPER_SOLUTION));
    for (const blank of blanks) grid[blank] = 0;
    for (const [at, digit] of typos) grid[at] = digit;
    return grid;
  });

describe("on random grids", () => {
  test("solve and countSolutions agree with the textbook algorithm", () => {
    const property = fc.property(puzzles, fc.integer({ min: 1, max: 40 }), (puzzle, limit) => {
      const expected = plainSolutions(puzzle, limit);
      expect(countSolutions(puzzle, limit)).toBe(expected.length);
      const solution = solve(puzzle);
      if (expected.length === 0) expect(solution).toBeUndefined();
      else expect(isSolutionOf(solution, puzzle)).toBe(true);
    });
    fc.assert(property, { seed: 9, numRuns: 2000 });
  });

  test("conflicts agrees with the rules", () => {
    const property = fc.property(puzzles, (puzzle) => {
      expect(conflicts(puzzle)).toEqual(clashingCells(puzzle));
    });
    fc.assert(property, { seed: 9 });
  });

  test.each([0, 1, 127, 128, 129, 700])("solveMany of %i grids is solve of each", (count) => {
    const grids = fc.sample(puzzles, { seed: 9, numRuns: 700 }).slice(0, count);
    const expected = grids.flatMap((grid) => [...(solve(grid) ?? new Uint8Array(81))]);
    expect([...solveMany(Uint8Array.from(grids.flatMap((grid) => [...grid])))]).toEqual(expected);
  });

  test.each([0, 1, 127, 128, 129, 700])(
    "surveyMany of %i grids solves and counts each",
    (count) => {
      const grids = fc.sample(puzzles, { seed: 9, numRuns: 700 }).slice(0, count);
      const batch = Uint8Array.from(grids.flatMap((grid) => [...grid]));
      const before = batch.slice();
      const counts = Uint8Array.from(grids, (grid) => plainSolutions(grid, 2).length);
      expect(surveyMany(batch)).toEqual({ solutions: solveMany(batch), counts });
      expect(batch).toEqual(before);
      if (count === 700) expect(new Set(counts)).toEqual(new Set([0, 1, 2]));
    },
  );
});

test("surveyMany names the argument or the grid that is wrong", () => {
  expect(() => surveyMany([1, 2])).toThrow(/^grids must be a Uint8Array/);
  expect(() => surveyMany(new Uint8Array(170))).toThrow(/^grid 2: /);
  expect(() => surveyMany(new Uint8Array(81 * 200).with(81 * 130, 10))).toThrow(/^grid 130: /);
});

test("two equal givens have no solution exactly when they are peers", () => {
  for (let a = 0; a < 81; a++) {
    for (let b = 0; b < a; b++) {
      const grid = new Uint8Array(81);
      grid[a] = grid[b] = ((a + b) % 9) + 1;
      expect(solve(grid) === undefined, `cells ${a} and ${b}`).toBe(arePeers(a, b));
    }
  }
});

test("a full grid is its own solution, unless any one cell is wrong", () => {
  const full = toGrid(NEWSPAPER_SOLUTION);
  expect(solve(full)).toEqual(full);
  full.forEach((digit, at) => {
    expect(solve(full.with(at, (digit % 9) + 1))).toBeUndefined();
  });
});

test("the empty grid gets the same solution on every call, and counts to any limit", () => {
  const empty = new Uint8Array(81);
  const first = solve(empty);
  expect(isSolutionOf(first, empty)).toBe(true);
  expect(countSolutions(empty)).toBe(2);
  expect(countSolutions(empty, 1_000_000)).toBe(1_000_000);
  expect(solve(empty)).toEqual(first);
});

test("a solution owns its buffer, and later calls leave it alone", () => {
  const solution = solve(toGrid(NEWSPAPER));
  solve(toGrid(INKALA));
  expect(solution).toEqual(toGrid(NEWSPAPER_SOLUTION));
  expect(solution?.buffer.byteLength).toBe(81);
});

test("timeSolve gives a positive number of milliseconds", () => {
  const time = timeSolve(toGrid(NEWSPAPER));
  expect(time).toBeGreaterThan(0);
  expect(time).toBeLessThan(Number.POSITIVE_INFINITY);
});
