/** The textbook backtracker, one move at a time. */
import * as wasm from "../../build/wasm/tutor/ninefold.js";
import { startTutor } from "./tutor-wasm.js";
import { wrongType } from "./wrong-type.js";

/** A digit written into a blank, or taken back because it led nowhere. */
export interface Move {
  readonly kind: "place" | "undo";
  readonly cell: number;
  readonly digit: number;
}

/**
 * A run of the textbook backtracker, paused between two moves. Every field depends on `position`
 * alone, however that was reached. Memory is bounded, and there is nothing to free.
 */
export interface Trace {
  /** Makes the next move, or returns `undefined` at the end. */
  step(): Move | undefined;
  /**
   * Goes forwards or backwards to `position`, or to the end if that comes first; `Infinity` always
   * means the end. It returns only on arrival, and on a sparse grid the end can be years away:
   * for a grid you do not know, use `seekFor`.
   */
  seek(position: number): void;
  /**
   * As `seek`, but pauses after about `milliseconds`. Returns `true` once it has arrived or the
   * run has ended; until then, call it again. Every call makes some way.
   */
  seekFor(position: number, milliseconds: number): boolean;
  /** The number of moves made: `placements + backtracks`. */
  readonly position: number;
  /** A fresh copy of the givens and the placed digits. */
  readonly grid: Uint8Array;
  /** Final as soon as the last move is made. Clashing givens are `unsolvable` from the start. */
  readonly state: "running" | "solved" | "unsolvable";
  /** The number of `place` moves made. */
  readonly placements: number;
  /** The number of `undo` moves made. */
  readonly backtracks: number;
  /** The number of placed digits in `grid`. They fill the first blanks, and are the call stack. */
  readonly depth: number;
  /** The move that led here, or `undefined` at position 0. */
  readonly lastMove: Move | undefined;
}

/**
 * Traces the textbook algorithm on `grid`: take the first blank in row order, try each digit that
 * fits from 1 to 9, and take it back if the rest cannot be filled.
 */
export function backtrack(grid: Uint8Array): Trace {
  startTutor();
  return new CheckpointedTrace(wasm.startTrace(grid));
}

/** Enough of a run to resume it from. */
interface Frame extends Pick<Trace, "grid" | "position" | "depth" | "state" | "lastMove"> {
  /** The milliseconds that the wasm took to reach it. */
  readonly spent: number;
}

const MOST_CHECKPOINTS = 512;

class CheckpointedTrace implements Trace {
  readonly #givens: Uint8Array;
  #frame: Frame;
  /** The frame at each multiple of `#spacing`, as far as the run has ever got. */
  #checkpoints: Frame[];
  #spacing = 2 ** 14;

  constructor(start: Frame) {
    this.#givens = start.grid;
    this.#frame = start;
    this.#checkpoints = [start];
  }

  step(): Move | undefined {
    if (this.state !== "running") return undefined;
    this.seek(this.position + 1);
    return this.lastMove;
  }

  seek(position: number): void {
    this.seekFor(position, Number.POSITIVE_INFINITY);
  }

  seekFor(position: number, milliseconds: number): boolean {
    checkSeek(position, milliseconds);
    const target = Math.min(position, Number.MAX_SAFE_INTEGER);
    this.#jumpNear(target);
    let left = milliseconds;
    while (!this.#isAt(target)) {
      left -= this.#walk(target, left);
      if (left <= 0) break;
    }
    return this.#isAt(target);
  }

  get position(): number {
    return this.#frame.position;
  }

  get grid(): Uint8Array {
    return this.#frame.grid.slice();
  }

  get state(): Trace["state"] {
    return this.#frame.state;
  }

  get placements(): number {
    return (this.position + this.depth) / 2;
  }

  get backtracks(): number {
    return (this.position - this.depth) / 2;
  }

  get depth(): number {
    return this.#frame.depth;
  }

  get lastMove(): Move | undefined {
    return this.#frame.lastMove && { ...this.#frame.lastMove };
  }

  #isAt(target: number): boolean {
    return this.position === target || (this.position < target && this.state !== "running");
  }

  #jumpNear(target: number): void {
    const index = Math.min(Math.round(target / this.#spacing), this.#checkpoints.length - 1);
    const nearest = this.#checkpoints[index];
    if (nearest && Math.abs(target - nearest.position) < Math.abs(target - this.position)) {
      this.#frame = nearest;
    }
  }

  /** Moves towards `target`, no further than the next checkpoint due. Returns the time spent. */
  #walk(target: number, milliseconds: number): number {
    const { grid, lastMove, position } = this.#frame;
    const undone = lastMove?.kind === "undo" ? lastMove.digit : 0;
    const due = this.#checkpoints.length * this.#spacing;
    const stop = Math.min(target, due);
    this.#frame = wasm.seekTrace(this.#givens, grid, undone, position, stop, milliseconds);
    if (this.position === due && this.#checkpoints.push(this.#frame) > MOST_CHECKPOINTS) {
      this.#checkpoints = this.#checkpoints.filter((_, index) => index % 2 === 0);
      this.#spacing *= 2;
    }
    return this.#frame.spent;
  }
}

function checkSeek(position: number, milliseconds: number): void {
  if (typeof position !== "number") throw wrongType("position", "a number of moves", position);
  if (!(position >= 0 && Math.floor(position) === position)) {
    throw new RangeError(`position must be an integer from 0, or Infinity, but is ${position}`);
  }
  if (typeof milliseconds !== "number") throw wrongType("milliseconds", "a number", milliseconds);
  if (!(milliseconds >= 0)) {
    throw new RangeError(`milliseconds must be 0 or more, but is ${milliseconds}`);
  }
}
