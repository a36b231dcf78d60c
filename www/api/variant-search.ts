/** The search as the page needs it: with a budget, and reports on the way. Not in the package. */
import { surveyVariant } from "../../build/wasm/variants/ninefold.js";
import type { Puzzle } from "./variant-puzzle.js";
import { startVariants } from "./variants-wasm.js";

export interface SearchProgress {
  readonly guesses: number;
  readonly solutions: number;
  /** A rough estimate of the share of the search that is behind it, from 0 to 1. It never falls. */
  readonly done: number;
}

export interface SurveyOptions {
  /** Stop at this many solutions: 2 by default. */
  readonly limit?: number | undefined;
  /** Give up sooner than make more guesses than this. */
  readonly budget?: number | undefined;
  /** Called every few thousand guesses. */
  readonly onProgress?: ((progress: SearchProgress) => void) | undefined;
}

export interface Survey {
  /** It is "unknown" if the budget or a limit of 1 ended the search before it could tell. */
  readonly verdict: "none" | "unique" | "several" | "unknown";
  /** The solutions found, which may not be all. */
  readonly count: number;
  /** The first two. */
  readonly solutions: readonly Uint8Array[];
  readonly guesses: number;
}

export function survey(puzzle: Puzzle, options: SurveyOptions = {}): Survey {
  const { limit = 2, budget, onProgress } = options;
  startVariants();
  const { finished, ...found }: Omit<Survey, "verdict"> & { finished: boolean } = surveyVariant(
    puzzle,
    limit,
    budget,
    onProgress,
  );
  if (found.count > 1) return { verdict: "several", ...found };
  if (!finished || found.count === limit) return { verdict: "unknown", ...found };
  return { verdict: found.count === 0 ? "none" : "unique", ...found };
}
