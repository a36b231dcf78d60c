/** The tutor for the puzzle on the board: the classic one, or the one that knows all rules. */
import type { VariantStep } from "../../api/variant-step.js";
import { isClassic } from "../../puzzle/rules.js";
import type { Host } from "../host.js";

export interface Tutor {
  readonly stepsToDigit: (
    grid: Uint8Array,
    candidates: Uint16Array,
    cell?: number,
  ) => Promise<VariantStep[]>;
  readonly explain: (grid: Uint8Array) => Promise<VariantStep[]>;
}

export function tutorFor({ game, jobs }: Pick<Host, "game" | "jobs">, signal: AbortSignal): Tutor {
  const { rules } = game.sheet;
  if (isClassic(rules)) {
    return {
      stepsToDigit: (...question) => jobs.run("stepsToDigit", question, { signal }),
      explain: (grid) => jobs.run("explain", [grid], { signal }),
    };
  }
  const general = game.state.variants?.jobs;
  if (!general) throw new Error("A variant gets hints only once it has a verdict.");
  return {
    stepsToDigit: (givens, ...rest) =>
      general.run("stepsToDigit", [{ rules, givens }, ...rest], { signal }),
    explain: (givens) => general.run("explain", [{ rules, givens }], { signal }),
  };
}
