import { describe, expect, test } from "vitest";
import { countSolutions } from "../../www/api/core.js";
import { generate } from "../../www/api/generate.js";
import { rate } from "../../www/api/logic.js";
import { toLine } from "../support/puzzles.js";
import { seededRandom } from "../support/symmetry.js";
import { CELLS, HOUSES, isIn, PEERS } from "./checker/marks.js";
import { solutionOf } from "./positions.js";
import { hasSymmetry, SYMMETRIES } from "./symmetries.js";

const HOUSE_CELLS = HOUSES.map((house) => CELLS.filter((cell) => isIn(house, cell)));
const HOUSES_OF = CELLS.map((cell) => HOUSE_CELLS.filter((house) => house.includes(cell)));

const blanksOf = (grid: Uint8Array) => CELLS.filter((cell) => grid[cell] === 0);

/** The blanks that are the only place for their digit in a row, column or box. */
function openCells(grid: Uint8Array, solution: Uint8Array): number[] {
  const fits = (cell: number, digit: number) =>
    grid[cell] === 0 && PEERS[cell].every((peer) => grid[peer] !== digit);
  return blanksOf(grid).filter((cell) =>
    HOUSES_OF[cell].some((house) => house.every((c) => c === cell || !fits(c, solution[cell]))),
  );
}

/** Whether someone who fills `shunned` only when nothing else is open ever has under three moves. */
function runsShort(puzzle: Uint8Array, solution: Uint8Array, shunned: readonly number[]): boolean {
  const grid = puzzle.slice();
  while (grid.includes(0)) {
    const open = openCells(grid, solution);
    if (open.length < Math.min(3, blanksOf(grid).length)) return true;
    const others = open.filter((cell) => !shunned.includes(cell));
    for (const cell of others.length > 0 ? others : open) grid[cell] = solution[cell];
  }
  return false;
}

function canRunShort(puzzle: Uint8Array): boolean {
  const [solution, blanks] = [solutionOf(puzzle), blanksOf(puzzle)];
  return blanks.some((a) => blanks.some((b) => a < b && runsShort(puzzle, solution, [a, b])));
}

describe.each(SYMMETRIES)("beginner puzzles with the symmetry %s", (symmetry) => {
  const seeds = [2 ** 32 - 1, ...Array(24).keys()];
  const puzzles = seeds.map((seed) => generate({ level: "beginner", seed, symmetry }));

  test("are proper, have 36 to 45 givens and two in each house, and score 1.5 at most", () => {
    for (const puzzle of puzzles) {
      expect([countSolutions(puzzle), hasSymmetry(puzzle, symmetry)]).toEqual([1, true]);
      expect(puzzle.filter(Boolean).length).toSatisfy((count) => count >= 36 && count <= 45);
      expect(HOUSE_CELLS.filter((house) => house.filter((c) => puzzle[c]).length < 2)).toEqual([]);
      expect(rate(puzzle).score).toBeLessThanOrEqual(1.5);
    }
    expect(new Set(puzzles.map(toLine)).size).toBe(seeds.length);
  });

  test("have three moves open after every move of a random player", () => {
    const random = seededRandom(5);
    for (const puzzle of puzzles) {
      const [grid, solution] = [puzzle.slice(), solutionOf(puzzle)];
      for (let left = blanksOf(grid).length; left > 0; left--) {
        const open = openCells(grid, solution);
        expect(open.length).toBeGreaterThanOrEqual(Math.min(3, left));
        const cell = open[random(open.length)];
        grid[cell] = solution[cell];
      }
    }
  });

  test("have three moves open for a player who overlooks any two cells", () => {
    expect(puzzles.slice(0, 3).filter(canRunShort)).toEqual([]);
  });
});

test("an easy puzzle that scores 1.5 or less can still run short of moves", () => {
  const easy = Array.from({ length: 10 }, (_, seed) => generate({ level: "easy", seed }));
  expect(easy.filter((puzzle) => rate(puzzle).score <= 1.5).some(canRunShort)).toBe(true);
});
