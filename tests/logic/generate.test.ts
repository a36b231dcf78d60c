import { expect, test } from "vitest";
import { countSolutions } from "../../www/api/core.js";
import { type GenerateOptions, generate, type Symmetry } from "../../www/api/generate.js";
import { type Level, rate } from "../../www/api/logic.js";
import { readPuzzleFile, toLine } from "../support/puzzles.js";
import { hasSymmetry, SYMMETRIES } from "./symmetries.js";

const LEVELS: readonly Level[] = ["easy", "medium", "hard", "expert", "extreme"];

test.each(LEVELS)("%s puzzles are unique, symmetric and rate at their level", (level) => {
  const seen = new Set<string>();
  for (const symmetry of SYMMETRIES) {
    for (const seed of [0, 1, 2 ** 32 - 1]) {
      const puzzle = generate({ level, seed, symmetry });
      expect([countSolutions(puzzle), rate(puzzle).level]).toEqual([1, level]);
      expect(hasSymmetry(puzzle, symmetry)).toBe(true);
      seen.add(toLine(puzzle));
    }
  }
  expect(seen.size).toBe(12);
});

test("a seed gives the same puzzle as in native code", () => {
  for (const { grid, columns } of readPuzzleFile("tests/fixtures/logic/seeds.txt")) {
    const [level, symmetry, seed] = columns as [Level, Symmetry, string];
    expect(generate({ level, symmetry, seed: Number(seed) })).toEqual(grid);
  }
});

test("the symmetry is rotational and the seed random by default", () => {
  const level = "easy";
  expect(generate({ level, seed: 7 })).toEqual(
    generate({ level, seed: 7, symmetry: "rotational" }),
  );
  expect(generate({ level })).not.toEqual(generate({ level }));
});

test.each<[unknown, ErrorConstructor, RegExp]>([
  [undefined, TypeError, /options must be an object/],
  ["easy", TypeError, /options must be an object/],
  [{}, TypeError, /level must be one of "easy", "medium"/],
  [{ level: "evil" }, RangeError, /level must be one of .*"extreme", "beginner", but is "evil"/],
  [{ level: "easy", symmetry: "spiral" }, RangeError, /symmetry must be one of "rotational"/],
  [{ level: "easy", symmetry: 180 }, TypeError, /symmetry must be one of/],
  [{ level: "easy", seed: "1" }, TypeError, /seed must be a number/],
  [{ level: "easy", seed: -1 }, RangeError, /seed must be an integer from 0 to 4294967295/],
  [{ level: "easy", seed: 2 ** 32 }, RangeError, /but is 4294967296/],
  [{ level: "easy", seed: 0.5 }, RangeError, /but is 0.5/],
])("generate(%j) is refused", (options, kind, message) => {
  expect(() => generate(options as GenerateOptions)).toThrow(kind);
  expect(() => generate(options as GenerateOptions)).toThrow(message);
});
