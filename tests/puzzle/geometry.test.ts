import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { geometryOf } from "../../www/puzzle/geometry.js";

test.each([
  [4, 2, 2, 7],
  [6, 2, 3, 12],
  [8, 2, 4, 17],
  [9, 3, 3, 20],
  [12, 3, 4, 28],
  [16, 4, 4, 39],
])("size %i has boxes of %i × %i, and %i peers a cell", (size, height, width, peers) => {
  const geometry = geometryOf({ size });
  const boxes = geometry.cells.map((cell) => geometry.boxOf(cell));
  expect([geometry.boxHeight, geometry.boxWidth, new Set(boxes).size]).toEqual([
    height,
    width,
    size,
  ]);
  expect(new Set(geometry.cells.map((cell) => geometry.peersOf(cell).length))).toEqual(
    new Set([peers]),
  );
});

test("neither 81 nor 9 is a literal in the board, game, store or features", () => {
  const paths = ["board", "game", "store", "features"].flatMap((folder) =>
    readdirSync(`www/${folder}`, { recursive: true }).map((name) => `www/${folder}/${name}`),
  );
  const code = (path) =>
    readFileSync(path, "utf8").replace(/\/\*[\s\S]*?\*\/|\/\/.*|"(?:[^"\\\n]|\\.)*"/g, "");
  const offenders = paths.filter(
    (path) => path.endsWith(".ts") && /(?<![\w.])(81|9)(?![\w.])/.test(code(path)),
  );
  expect(paths.length).toBeGreaterThan(40);
  expect(offenders).toEqual([]);
});
