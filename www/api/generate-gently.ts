/** `generate` for a thread that has other things to do. The package does not export this. */
import { Generation } from "../../build/wasm/tutor/ninefold.js";
import type { GenerateOptions, PuzzleLevel } from "./generate.js";
import { randomSeed } from "./random-seed.js";
import { startTutor } from "./tutor-wasm.js";

/** Half a frame. An attempt takes about a millisecond, and is never interrupted. */
const SLICE_MS = 8;

/** Returns the puzzle that `generate` gives, and yields between slices of the work. */
export function* generateGently(
  options: GenerateOptions<PuzzleLevel>,
): Generator<number, Uint8Array> {
  const { level, seed = randomSeed(), symmetry = "rotational" } = options;
  startTutor();
  const generation = new Generation(level, seed, symmetry);
  try {
    for (let until = 0; ; ) {
      if (performance.now() >= until) {
        yield 0;
        until = performance.now() + SLICE_MS;
      }
      const puzzle = generation.attempt();
      if (puzzle) return puzzle;
      if (puzzle === false) throw new Error(`Seed ${seed} gave no ${level} puzzle.`);
    }
  } finally {
    generation.free();
  }
}
