/** Where a set's puzzles come from. */
import { withAnswers } from "../../../puzzle/edits.js";
import { sheetOf } from "../../../puzzle/sheet.js";
import type { Host } from "../../host.js";
import { variantRunner } from "../../variant-runner.js";
import { spawnVariantsWorker } from "../../variant-worker.js";
import type { Generate, SetName } from "./set.js";

/** It starts its worker only when it is first asked for a variant. */
const variants = variantRunner(spawnVariantsWorker);

export function generatorFor({ mix }: SetName, { jobs }: Host, signal: AbortSignal): Generate {
  return async (options) => {
    const level = mix?.levels.find((other) => other === options.level);
    if (!mix || !level) return sheetOf(await jobs.run("generate", [options], { signal }));
    const order = { kind: mix.kind, size: mix.size, level, seed: options.seed };
    const { rules, givens } = await variants.run("generate", [order], { signal });
    const solution = await variants.run("solve", [{ rules, givens }], { signal });
    return withAnswers(sheetOf(givens, rules), solution ?? givens);
  };
}
