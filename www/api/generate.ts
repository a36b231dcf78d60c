/** New puzzles. */
import * as wasm from "../../build/wasm/tutor/ninefold.js";
import type { Level } from "./logic.js";
import { randomSeed } from "./random-seed.js";
import { startTutor } from "./tutor-wasm.js";
import { wrongType } from "./wrong-type.js";

/** Of the pattern of givens: a turn of 180°, a flip left to right, or one about the diagonal. */
export type Symmetry = "rotational" | "mirror" | "diagonal" | "none";

/**
 * What can be asked for. A beginner's puzzle has 36 to 45 givens, and hidden singles always offer
 * at least three cells to fill. No rating says `"beginner"`: such a puzzle rates as easy.
 */
export type PuzzleLevel = Level | "beginner";

/** For options that may ask for a beginner's puzzle, write `GenerateOptions<PuzzleLevel>`. */
export interface GenerateOptions<Asked extends PuzzleLevel = Level> {
  readonly level: Asked;
  /** An integer from 0 to 2³² − 1, random by default. It gives the same puzzle everywhere. */
  readonly seed?: number | undefined;
  /** `"rotational"` by default. */
  readonly symmetry?: Symmetry | undefined;
}

/** A puzzle with exactly one solution, at the level asked. */
export function generate(options: GenerateOptions<PuzzleLevel>): Uint8Array {
  if (typeof options !== "object" || options === null) {
    throw wrongType("options", 'an object, such as { level: "easy" }', options);
  }
  const { level, seed = randomSeed(), symmetry = "rotational" } = options;
  startTutor();
  const puzzle = wasm.generate(level, seed, symmetry);
  if (!puzzle) throw new Error(`Seed ${seed} gave no ${level} puzzle. Try another seed.`);
  return puzzle;
}
