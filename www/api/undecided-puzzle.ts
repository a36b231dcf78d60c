import { proper } from "./improper-puzzle.js";

/** Thrown when the search that comes before any reasoning reaches its bound. */
export class UndecidedPuzzleError extends Error {
  override readonly name = "UndecidedPuzzleError";

  constructor() {
    super("The search gave up before it could tell whether the puzzle has exactly one solution.");
  }
}

/** The wasm gives `"none"`, `"several"` or `"undecided"` in place of a result. */
export function decided<Result>(outcome: Result | "none" | "several" | "undecided"): Result {
  if (outcome === "undecided") throw new UndecidedPuzzleError();
  return proper<Result>(outcome);
}
