/** New puzzles of every kind. */
import * as wasm from "../../build/wasm/variants/ninefold.js";
import type { Level } from "./logic.js";
import { randomSeed } from "./random-seed.js";
import type { Kind } from "./variant-mixes.js";
import type { Puzzle } from "./variant-puzzle.js";
import { startVariants } from "./variants-wasm.js";

export interface VariantGenerateOptions {
  readonly kind: Kind;
  readonly size: number;
  readonly level: Level;
  /** An integer from 0 to 2³² − 1, random by default. It gives the same puzzle everywhere. */
  readonly seed?: number | undefined;
}

/**
 * A puzzle with exactly one solution, at the level asked. A killer has no givens. A mix of kind,
 * size and level that `MIXES` does not list throws a `RangeError`, which says what there is.
 */
export function generate(options: VariantGenerateOptions): Puzzle {
  if (typeof options !== "object" || options === null) {
    const example = '{ kind: "killer", size: 9, level: "easy" }';
    throw new TypeError(`options must be an object, such as ${example}`);
  }
  const { kind, size, level, seed = randomSeed() } = options;
  startVariants();
  const puzzle: Puzzle | undefined = wasm.generateVariant(kind, size, level, seed);
  if (!puzzle) throw new Error(`Seed ${seed} gave no ${level} puzzle. Try another seed.`);
  return puzzle;
}
