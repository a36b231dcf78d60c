/** A puzzle of any kind, as plain data. Cells count from 0, row by row. */
import type { Rules } from "../puzzle/rules.js";

export type { Cage, Rules } from "../puzzle/rules.js";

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
