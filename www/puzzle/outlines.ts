/** What a variant's rules look like, as path data. A cell is `unit` wide, and the grid starts at 0, 0. */
import type { Geometry } from "./geometry.js";
import { NONE } from "./rules.js";

/** How far inside its cells a cage's outline runs, as a share of a cell. */
const INSET = 0.09;

/** The sides of a cell, clockwise from the top: each one's first corner, and its direction. */
const SIDES = [
  { x: 0, y: 0, dx: 1, dy: 0 },
  { x: 1, y: 0, dx: 0, dy: 1 },
  { x: 1, y: 1, dx: -1, dy: 0 },
  { x: 0, y: 1, dx: 0, dy: -1 },
] as const;

/** Closed loops, so that dashes run on evenly round the corners. */
function outlineOf(cells: readonly number[], geometry: Geometry, unit = 1): string {
  const places = cells.map((cell) => [geometry.columnOf(cell), geometry.rowOf(cell)] as const);
  const has = (x: number, y: number): boolean => places.some(([px, py]) => px === x && py === y);
  const point = (x: number, y: number): string =>
    [x, y].map((n) => +(n * unit).toFixed(2)).join(" ");
  const next = new Map<string, string>();
  for (const [column, row] of places) {
    for (const { x, y, dx, dy } of SIDES) {
      if (has(column + dy, row - dx)) continue;
      // An end stops short at an outer corner, and runs on at an inner one.
      const end = (way: 1 | -1): string => {
        const [nextX, nextY] = [column + way * dx, row + way * dy];
        const beyond = has(nextX, nextY) ? (has(nextX + dy, nextY - dx) ? INSET : 0) : -INSET;
        const along = Math.max(0, way) + way * beyond;
        return point(column + x + along * dx - INSET * dy, row + y + along * dy + INSET * dx);
      };
      next.set(end(-1), end(1));
    }
  }
  let path = "";
  for (const start of next.keys()) {
    const loop: string[] = [];
    for (let at: string | undefined = start; at && next.has(at); ) {
      const from: string = at;
      loop.push(from);
      at = next.get(from);
      next.delete(from);
    }
    path += `M${loop.join("L")}Z`;
  }
  return path;
}

export const cageOutlines = (geometry: Geometry, unit = 1): string =>
  (geometry.rules.cages ?? []).map(({ cells }) => outlineOf(cells, geometry, unit)).join("");

export function squaresOf(cells: readonly number[], geometry: Geometry, unit = 1): string {
  const corner = (cell: number): string =>
    `${geometry.columnOf(cell) * unit} ${geometry.rowOf(cell) * unit}`;
  return cells.map((cell) => `M${corner(cell)}h${unit}v${unit}h${-unit}z`).join("");
}

export const diagonalCells = (geometry: Geometry): number[] =>
  geometry.cells.filter((cell) => geometry.isOnDiagonal(cell, 0) || geometry.isOnDiagonal(cell, 1));

export const windowCells = (geometry: Geometry): number[] =>
  geometry.cells.filter((cell) => geometry.windowOf(cell) !== NONE);

/** A cage's sum stands in the top left corner of this cell, and the cage is named by it. */
export const firstCell = (cells: readonly number[]): number => Math.min(...cells);
