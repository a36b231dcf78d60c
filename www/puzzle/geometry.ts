/** Where cells are, under some rules. Cells, rows, columns and boxes count from 0. */
import type { Rules } from "./rules.js";

export type HouseKind = "row" | "column" | "box";

/** A cell's row and column as people read them, from 1. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

export class Geometry {
  readonly size: number;
  readonly cellCount: number;
  readonly lastCell: number;
  readonly cells: readonly number[];
  readonly digits: readonly number[];
  /** The mask of every digit. */
  readonly allDigits: number;
  readonly boxHeight: number;
  readonly boxWidth: number;
  readonly #peers: (readonly number[] | undefined)[] = [];

  constructor({ size }: Rules) {
    this.size = size;
    this.cellCount = size * size;
    this.lastCell = this.cellCount - 1;
    this.cells = upTo(this.cellCount);
    this.digits = upTo(size).map((index) => index + 1);
    this.allDigits = 2 ** size - 1;
    // Boxes are as square as the size allows, and never taller than wide.
    this.boxHeight = Math.max(...this.digits.filter((n) => size % n === 0 && n * n <= size));
    this.boxWidth = size / this.boxHeight;
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.size);
  }

  columnOf(cell: number): number {
    return cell % this.size;
  }

  boxOf(cell: number): number {
    const band = Math.floor(this.rowOf(cell) / this.boxHeight);
    return band * this.boxHeight + Math.floor(this.columnOf(cell) / this.boxWidth);
  }

  placeOf(cell: number): Place {
    return { row: this.rowOf(cell) + 1, column: this.columnOf(cell) + 1 };
  }

  /** The cell so many rows down and columns to the right, stopping at the edges. */
  moved(cell: number, rows: number, columns: number): number {
    const within = (line: number): number => Math.max(0, Math.min(this.size - 1, line));
    return within(this.rowOf(cell) + rows) * this.size + within(this.columnOf(cell) + columns);
  }

  /** The kind of house that two different cells share, if any. Lines come before the box. */
  sharedHouse(a: number, b: number): HouseKind | undefined {
    if (a === b) return undefined;
    if (this.rowOf(a) === this.rowOf(b)) return "row";
    if (this.columnOf(a) === this.columnOf(b)) return "column";
    return this.boxOf(a) === this.boxOf(b) ? "box" : undefined;
  }

  peersOf(cell: number): readonly number[] {
    this.#peers[cell] ??= this.cells.filter((other) => this.sharedHouse(cell, other));
    return this.#peers[cell];
  }
}

const known = new WeakMap<Rules, Geometry>();

export function geometryOf(rules: Rules): Geometry {
  const geometry = known.get(rules) ?? new Geometry(rules);
  known.set(rules, geometry);
  return geometry;
}
