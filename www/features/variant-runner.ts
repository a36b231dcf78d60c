import type { VariantRunner } from "../game/variants.js";
import { Runner } from "../worker/runner.js";
import { lazy } from "./lazy.js";

export type Spawn = () => Worker;

const loadHere = lazy(() => import("../worker/variant-jobs.js"));

/** On the page's own thread a search must end soon, since nothing can interrupt it. */
const MOST_GUESSES_HERE = 50_000;

function noWorker(): never {
  throw new Error("This host has no worker.");
}

/** Each has a worker of its own, so that one's long job does not hold up another's. */
export function variantRunner(spawn: Spawn = noWorker): VariantRunner {
  return new Runner(spawn, async () => {
    const jobs = await loadHere();
    const examine: typeof jobs.examine = (sheet, budget = MOST_GUESSES_HERE) =>
      jobs.examine(sheet, budget);
    return { ...jobs, examine };
  });
}
