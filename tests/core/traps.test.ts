/** Sparse grids that stall other fast solvers. Work is counted in guesses, never timed. */
import { describe, expect, test } from "vitest";
import { countGuesses, countSolutions, solve } from "../../www/api/core.js";
import { readPuzzleFile, toLine } from "../support/puzzles.js";
import { isSolutionOf } from "../support/rules.js";
import { randomSymmetry, seededRandom } from "../support/symmetry.js";

/** The search's patience, and about twice as much again for its restarts. */
const MOST_GUESSES = 1500;

describe.each(["guesses", "named", "reported", "sparse-traps"])("%s", (name) => {
  const entries = readPuzzleFile(`tests/fixtures/puzzles/${name}.txt`);

  test("every symmetry gets the right answer in few guesses", () => {
    const random = seededRandom(9);
    for (const { grid, columns } of entries) {
      const status = Number(columns[0]);
      const variants = Array.from({ length: 100 }, () => randomSymmetry(random)(grid));
      for (const puzzle of [grid, ...variants]) {
        const line = toLine(puzzle);
        expect(countSolutions(puzzle), line).toBe(status);
        expect(countGuesses(puzzle, 2), line).toBeLessThan(MOST_GUESSES);
        if (status === 0) expect(solve(puzzle), line).toBeUndefined();
        else expect(isSolutionOf(solve(puzzle), puzzle), line).toBe(true);
      }
    }
  });

  test("the work of a long count follows the number of solutions", () => {
    for (const { grid } of entries) {
      const allowed = MOST_GUESSES + 3 * countSolutions(grid, 50_000);
      expect(countGuesses(grid, 50_000), toLine(grid)).toBeLessThan(allowed);
    }
  });
});

// `tests/solver.rs` holds the portable back end to the same file.
test("the SIMD back end takes the same steps as the portable one", () => {
  for (const { grid, columns } of readPuzzleFile("tests/fixtures/puzzles/guesses.txt")) {
    expect([countSolutions(grid), countGuesses(grid, 2)]).toEqual(columns.map(Number));
  }
});
