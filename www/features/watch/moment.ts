/** What the recursion is doing between two moves. All of it can be read from the grid. */
import type { Trace } from "../../api/backtrack.js";
import { geometryOf } from "../../puzzle/geometry.js";
import { CLASSIC } from "../../puzzle/rules.js";

/** The textbook backtracker knows the classic rules only. */
export const GEOMETRY = geometryOf(CLASSIC);
const { cells: CELLS, digits: DIGITS } = GEOMETRY;
/** Where a loop stands once it has dealt with every digit. */
const LOOP_END = GEOMETRY.size + 1;

/** What has become of one digit in one call's loop. */
export type Fate = "blocked" | "failed" | "placed" | "waiting";

/** One call of the recursion. The call at depth `n` works on the `n`th blank, counting from 0. */
export interface Call {
  /** `undefined` for the call that finds the grid full. */
  readonly cell: number | undefined;
  /** The fate of each digit, in order. */
  readonly fates: readonly Fate[];
}

/** A digit that the loop passed over, and the peer that holds it. */
export interface Block {
  readonly digit: number;
  readonly peer: number;
}

type Snapshot = Pick<Trace, "grid" | "position" | "state" | "lastMove">;

export interface Moment extends Snapshot {
  /** From the first call to the newest, so its length is the depth plus one. */
  readonly stack: readonly Call[];
  /** After an undo, the deeper call that ran out of digits. */
  readonly deadEnd?: Call & { readonly cell: number };
  /** The digits passed over since the move before: in the dead end, or else in the placed cell. */
  readonly blocks: readonly Block[];
}

/** The first peer that holds `digit`. */
function blockerOf(grid: Uint8Array, cell: number, digit: number): number | undefined {
  return GEOMETRY.peersOf(cell).find((peer) => grid[peer] === digit);
}

export function fittingDigits(grid: Uint8Array, cell: number): number[] {
  return DIGITS.filter((digit) => blockerOf(grid, cell, digit) === undefined);
}

export const blanksOf = (grid: Uint8Array): number[] => CELLS.filter((cell) => !grid[cell]);

export function readMoment(
  givens: Uint8Array,
  { grid, position, state, lastMove }: Snapshot,
): Moment {
  const blanks = blanksOf(givens);
  // The grid as each call found it, without the digits of the calls that it made.
  const seen = givens.slice();
  const stack: Call[] = [];
  let blocks: Block[] = [];
  for (const cell of blanks.filter((blank) => grid[blank])) {
    const digit = grid[cell] ?? 0;
    stack.push({ cell, fates: fatesBelow(seen, cell, digit).fill("placed", digit - 1, digit) });
    if (cell === lastMove?.cell) blocks = blocksJustBelow(seen, cell, digit);
    seen[cell] = digit;
  }
  const moment = { grid, position, state, lastMove, stack, blocks };
  if (lastMove?.kind !== "undo") {
    stack.push({ cell: blanks[stack.length], fates: DIGITS.map(() => "waiting") });
    return moment;
  }

  // Only the first call can outlast the run, and it does so by finishing its loop.
  const next = state === "unsolvable" ? LOOP_END : lastMove.digit + 1;
  stack.push({ cell: lastMove.cell, fates: fatesBelow(seen, lastMove.cell, next) });
  seen[lastMove.cell] = lastMove.digit;
  const cell = seen.indexOf(0);
  const deadEnd = { cell, fates: fatesBelow(seen, cell, LOOP_END) };
  return { ...moment, deadEnd, blocks: blocksJustBelow(seen, cell, LOOP_END) };
}

/** The fates in a loop that has dealt with every digit below `next`. */
function fatesBelow(grid: Uint8Array, cell: number, next: number): Fate[] {
  return DIGITS.map((digit) => {
    if (digit >= next) return "waiting";
    return blockerOf(grid, cell, digit) === undefined ? "failed" : "blocked";
  });
}

/** The unbroken run of blocked digits that ends just below `next`. */
function blocksJustBelow(grid: Uint8Array, cell: number, next: number): Block[] {
  const blocks: Block[] = [];
  for (let digit = next - 1; digit >= 1; digit--) {
    const peer = blockerOf(grid, cell, digit);
    if (peer === undefined) break;
    blocks.unshift({ digit, peer });
  }
  return blocks;
}
