/** Puts a mistake into real handwriting, by copying one written cell over another. */
import type { Labelled } from "./labelled.js";
import { filled, type Pixels, paint } from "./pixels.js";

export interface Planted {
  readonly picture: Pixels;
  readonly cell: number;
  /** What now stands there, in the player's own hand. */
  readonly digit: number;
}

const MARGIN = 40;

/** `straight` is the grid alone, square and upright. Needs entries of two different digits. */
export function plantMistake(
  straight: Pixels,
  { entries }: Labelled,
  chance: () => number,
): Planted {
  const written = [...entries.keys()].filter((cell) => entries[cell]);
  const pick = (cells: number[]): number => cells[Math.floor(chance() * cells.length)] ?? 0;
  const cell = pick(written);
  // Of the others, one nearby, where the light is much the same.
  const distance = (other: number): number =>
    Math.hypot((other % 9) - (cell % 9), Math.floor(other / 9) - Math.floor(cell / 9));
  const others = written.filter((other) => entries[other] !== entries[cell]);
  const source = pick(others.sort((a, b) => distance(a) - distance(b)).slice(0, 4));

  const pitch = straight.width / 9;
  const side = straight.width + 2 * MARGIN;
  const paper = straight.data[4 * 10 * (straight.width + 1)] ?? 200;
  const picture = paint(filled(side, side, paper), straight, (x, y) => {
    const [u, v] = [x - MARGIN, y - MARGIN];
    const isTarget =
      Math.floor(u / pitch) === cell % 9 && Math.floor(v / pitch) === Math.floor(cell / 9);
    if (!isTarget) return [u, v];
    return [(u % pitch) + (source % 9) * pitch, (v % pitch) + Math.floor(source / 9) * pitch];
  });
  return { picture, cell, digit: entries[source] ?? 0 };
}
