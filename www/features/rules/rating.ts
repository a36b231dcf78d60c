import type { VariantRunner } from "../../game/variants.js";
import { isClassic } from "../../puzzle/rules.js";
import { type Sheet, samePuzzle } from "../../puzzle/sheet.js";
import type { Host } from "../host.js";

/** Finds the level of each variant that turns out to have one solution. Nobody waits for it. */
export function rateVariants({ game, signal }: Host, jobs: VariantRunner): void {
  let asked:
    | { readonly id: string; readonly sheet: Sheet; readonly life: AbortController }
    | undefined;
  game.subscribe(() => {
    const { id, sheet, level } = game.state;
    if (asked?.id === id && samePuzzle(asked.sheet, sheet)) return;
    asked?.life.abort();
    asked = undefined;
    const { rules, givens } = sheet;
    if (level || isClassic(rules) || game.verdict?.solutions !== "one" || givens.every(Boolean))
      return;
    asked = { id, sheet, life: new AbortController() };
    jobs.run("rate", [{ rules, givens }], { signal: asked.life.signal }).then(
      (rated) => game.update({ level: rated.level }),
      // Nobody asked for it, so a failure is not worth an interruption.
      () => undefined,
    );
  }, signal);
}
