import type { Symmetry } from "../../www/api/generate.js";

const IMAGES: Readonly<Record<Symmetry, (row: number, column: number) => number>> = {
  rotational: (row, column) => (8 - row) * 9 + 8 - column,
  mirror: (row, column) => row * 9 + 8 - column,
  diagonal: (row, column) => column * 9 + row,
  none: (row, column) => row * 9 + column,
};

export const SYMMETRIES = Object.keys(IMAGES) as Symmetry[];

export function hasSymmetry(puzzle: Uint8Array, symmetry: Symmetry): boolean {
  const image = (cell: number) => IMAGES[symmetry](Math.floor(cell / 9), cell % 9);
  return puzzle.every((digit, cell) => !digit === !puzzle[image(cell)]);
}
