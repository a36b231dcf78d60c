/** Where cells are, under some rules. Cells, rows, columns and boxes count from 0. */
import { NONE, type Rules } from "./rules.js";

/** A cage is no house, as it need not hold every digit. But its cells are peers all the same. */
export type HouseKind = "row" | "column" | "box" | "region" | "diagonal" | "window" | "cage";

/** A cell's row and column as people read them, from 1. */
export interface Place {
  readonly row: number;
  readonly column: number;
}

const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

export class Geometry {
  readonly rules: Rules;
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
  readonly #cages: number[] = [];

  constructor(rules: Rules) {
    const { size, cages = [] } = rules;
    this.rules = rules;
    this.size = size;
    this.cellCount = size * size;
    this.lastCell = this.cellCount - 1;
    this.cells = upTo(this.cellCount);
    this.digits = upTo(size).map((index) => index + 1);
    this.allDigits = 2 ** size - 1;
    // Boxes are as square as the size allows, and never taller than wide.
    this.boxHeight = Math.max(...this.digits.filter((n) => size % n === 0 && n * n <= size));
    this.boxWidth = size / this.boxHeight;
    for (const [cage, { cells }] of cages.entries()) {
      for (const cell of cells) this.#cages[cell] = cage;
    }
  }

  rowOf(cell: number): number {
    return Math.floor(cell / this.size);
  }

  columnOf(cell: number): number {
    return cell % this.size;
  }

  /** In a jigsaw, this is the cell's region, or `NONE`. */
  boxOf(cell: number): number {
    const band = Math.floor(this.rowOf(cell) / this.boxHeight);
    const box = band * this.boxHeight + Math.floor(this.columnOf(cell) / this.boxWidth);
    return this.rules.regions?.[cell] ?? box;
  }

  /** An index into the rules' cages, or `NONE`. */
  cageOf(cell: number): number {
    return this.#cages[cell] ?? NONE;
  }

  /** Windows lie between every fourth line, in reading order. */
  windowOf(cell: number): number {
    const [row, column] = [this.rowOf(cell), this.columnOf(cell)];
    return this.rules.windows && row % 4 && column % 4 ? 2 * (row >> 2) + (column >> 2) : NONE;
  }

  /** Diagonal 0 runs down from the top left, and 1 from the top right. */
  isOnDiagonal(cell: number, diagonal: number): boolean {
    const across = diagonal ? this.size - 1 - this.columnOf(cell) : this.columnOf(cell);
    return Boolean(this.rules.diagonals) && across === this.rowOf(cell);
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
    const isOne = (first: number, second: number): boolean => first === second && first !== NONE;
    if (isOne(this.boxOf(a), this.boxOf(b))) return this.rules.regions ? "region" : "box";
    if ([0, 1].some((n) => this.isOnDiagonal(a, n) && this.isOnDiagonal(b, n))) return "diagonal";
    if (isOne(this.windowOf(a), this.windowOf(b))) return "window";
    return isOne(this.cageOf(a), this.cageOf(b)) ? "cage" : undefined;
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
