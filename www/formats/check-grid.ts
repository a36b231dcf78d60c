import { describeArgument, isBytes } from "./bytes.js";

/** `name` begins the error's sentence. */
export function checkGrid(grid: Uint8Array, name = "A grid"): void {
  if (!isBytes(grid)) {
    throw new TypeError(
      `${name} must be a Uint8Array of 81 values, but is ${describeArgument(grid)}.`,
    );
  }
  if (grid.length !== 81) throw new RangeError(`${name} has 81 cells, not ${grid.length}.`);
  const cell = grid.findIndex((value) => value > 9);
  if (cell !== -1) {
    throw new RangeError(`Cell ${locate(cell)} holds ${grid[cell]}, not a value from 0 to 9.`);
  }
}

export function locate(cell: number): string {
  return `${cell} (row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1})`;
}
