/** What the kinds of Sudoku are called. */
import say from "#messages/kinds";
import { CLASSIC, type Rules } from "../puzzle/rules.js";
import type { Phrase } from "./phrase.js";

/** Each kind but the classic, with the field of `Rules` that makes it. They combine freely. */
export const RULE_OF = {
  killer: "cages",
  jigsaw: "regions",
  diagonal: "diagonals",
  windows: "windows",
} as const;

export type VariantKind = keyof typeof RULE_OF;

export const VARIANT_KINDS = Object.keys(RULE_OF) as VariantKind[];

export const kindsOf = (rules: Rules): VariantKind[] =>
  VARIANT_KINDS.filter((kind) => rules[RULE_OF[kind]]);

/** Such as "Killer", "X" and "6×6". A classic 9×9 has none. */
export function kindNames(rules: Rules): Phrase[] {
  const size = rules.size === CLASSIC.size ? [] : [say.size({ size: rules.size })];
  return [...kindsOf(rules).map((kind) => say.name({ kind })), ...size];
}
