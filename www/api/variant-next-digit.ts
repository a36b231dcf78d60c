/** Hints that get to the point, under any rules. For the page: the package does not export this. */
import * as wasm from "../../build/wasm/variants/ninefold.js";
import { decided } from "./undecided-puzzle.js";
import type { Puzzle } from "./variant-puzzle.js";
import type { VariantStep } from "./variant-step.js";
import { startVariants } from "./variants-wasm.js";

/** The steps that the next digit depends on, or the digit of `cell`, as in `next-digit.ts`. */
export function stepsToDigit(
  puzzle: Puzzle,
  candidates?: Uint16Array | readonly number[],
  cell?: number,
): VariantStep[] {
  startVariants();
  return decided<VariantStep[]>(wasm.variantStepsToDigit(puzzle, candidates, cell));
}
