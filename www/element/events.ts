import type { Solutions } from "../puzzle/solutions.js";

export interface SudokuChangeDetail {
  /** The grid as shown: 81 characters, with `.` for a blank. */
  readonly value: string;
  /** How many solutions the givens have, or `undefined` where WebAssembly cannot run. */
  readonly solutions: Solutions | undefined;
}

export interface SudokuSolveDetail extends SudokuChangeDetail {
  /** `undefined` where there is no solution. */
  readonly solution: Uint8Array | undefined;
  readonly milliseconds: number | undefined;
}

export interface SudokuCompleteDetail extends SudokuChangeDetail {
  /** The time played, from the reader's first touch, while the page was in view. */
  readonly milliseconds: number;
  readonly hints: number;
  /** Whether Solve gave any digit away. */
  readonly revealed: boolean;
}

export interface SudokuEventDetails {
  /** The digits have changed. */
  input: SudokuChangeDetail;
  /** The same as `input`. */
  change: SudokuChangeDetail;
  /** Solve has run, with or without a solution. */
  solve: SudokuSolveDetail;
  /** The last cell has been filled, and the rules hold. */
  complete: SudokuCompleteDetail;
  /** `state` has changed in a way worth saving, pencil marks included. */
  statechange: SudokuChangeDetail;
}

export type SudokuEvents = Omit<HTMLElementEventMap, keyof SudokuEventDetails> & {
  [Type in keyof SudokuEventDetails]: CustomEvent<SudokuEventDetails[Type]>;
};
