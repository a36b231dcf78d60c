/** New puzzles. */
import * as wasm from "../../build/wasm/tutor/ninefold.js";
import type { Level } from "./logic.js";
import { startTutor } from "./tutor-wasm.js";
import { wrongType } from "./wrong-type.js";

/** Of the pattern of givens: a turn of 180°, a flip left to right, or one about the diagonal. */
export type Symmetry = "rotational" | "mirror" | "diagonal" | "none";

export interface GenerateOptions {
  readonly level: Level;
  /** An integer from 0 to 2³² − 1, random by default. It gives the same puzzle everywhere. */
  readonly seed?: number | undefined;
  /** `"rotational"` by default. */
  readonly symmetry?: Symmetry | undefined;
}

/** A puzzle with exactly one solution that rates at the level asked. */
export function generate(options: GenerateOptions): Uint8Array {
  if (typeof options !== "object" || options === null) {
    throw wrongType("options", 'an object, such as { level: "easy" }', options);
  }
  const { level, seed = Math.floor(Math.random() * 2 ** 32), symmetry = "rotational" } = options;
  startTutor();
  const puzzle = wasm.generate(level, seed, symmetry);
  if (!puzzle) throw new Error(`Seed ${seed} gave no ${level} puzzle. Try another seed.`);
  return puzzle;
}
