/** Hints that get to the point. For the page: the package does not export this. */
import * as wasm from "../../build/wasm/tutor/ninefold.js";
import { proper } from "./improper-puzzle.js";
import type { Step } from "./step.js";
import { startTutor } from "./tutor-wasm.js";

/**
 * The steps that the next digit depends on, or the digit of `cell` if one is given, in order. The
 * last places it. Only on the way to a chosen cell do earlier steps place other digits. There are
 * no steps if the grid, or that cell, is full.
 *
 * Each step's `candidates` are exactly those that the steps before it leave. `grid` and
 * `candidates` are treated as by `hint`, and the first step places a digit or eliminates one of
 * `candidates`: once it is followed, it never comes again.
 *
 * Where the techniques do not reach the digit within the bound on work, the one step is a `trial`.
 */
export function stepsToDigit(
  grid: Uint8Array,
  candidates?: Uint16Array | readonly number[],
  cell?: number,
): Step[] {
  startTutor();
  return proper<Step[]>(wasm.stepsToDigit(grid, candidates, cell));
}
