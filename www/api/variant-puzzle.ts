/** A puzzle of any kind, as plain data. Cells count from 0, row by row. */

/** Cells whose digits differ and add up to `sum`. They need not touch. */
export interface Cage {
  readonly sum: number;
  readonly cells: readonly number[];
}

/** Rows and columns hold each digit once. So do boxes, unless `regions` replace them. */
export interface Rules {
  /** The number of rows, of columns and of digits: 4, 6, 8, 9, 12 or 16. */
  readonly size: number;
  /** Each cell's region, from 0. */
  readonly regions?: readonly number[] | undefined;
  /** Whether both long diagonals hold each digit once. */
  readonly diagonals?: boolean | undefined;
  /** Whether Windoku's four shaded boxes hold each digit once. Only for size 9. */
  readonly windows?: boolean | undefined;
  /** They may not overlap, and need not cover the grid. */
  readonly cages?: readonly Cage[] | undefined;
}

export interface Puzzle {
  readonly rules: Rules;
  /** A value for each cell, with 0 for a blank. */
  readonly givens: Uint8Array;
}

type Fault<Kind extends string, Field extends string> = { readonly kind: Kind } & {
  readonly [Name in Field]: number;
};

/** The `fault` of the `RangeError` for bad rules or givens: what its message says, as data. */
export type RulesFault =
  | Fault<"size" | "windows", "size">
  | Fault<"regions-length" | "givens-length", "length" | "wanted">
  | Fault<"region-number", "cell" | "region" | "size">
  | Fault<"region-size", "region" | "cells" | "size">
  | Fault<"cage-size", "cage" | "cells" | "size">
  | Fault<"cage-cell", "cage" | "cell" | "last">
  | Fault<"cage-overlap", "cage" | "cell" | "other">
  | Fault<"cage-sum", "cage" | "sum" | "least" | "most">
  | Fault<"given", "cell" | "value" | "size">;
