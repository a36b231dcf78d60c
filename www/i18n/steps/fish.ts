/** Patterns of one digit: pointing, claiming, the fish and the turbot fish. */
import say from "#messages/steps";
import type { FishStep, TurbotStep } from "../../api/step.js";
import type { VariantHouse as House } from "../../api/variant-step.js";
import { type Phrase, sentences } from "../phrase.js";
import { cellsOf, firstOf } from "./evidence.js";
import type { Names } from "./names.js";
import { needs } from "./premises.js";

export function intersection(step: FishStep<House>, names: Names): Phrase[] {
  const { digit, pattern } = step;
  const [base, cover] = [firstOf(step.base), firstOf(step.cover)];
  return [
    needs(base, digit, cellsOf(pattern), names),
    say.intersection({ digit, house: names.house(cover), kind: cover.kind }),
  ];
}

export function fish({ digit, base, cover }: FishStep<House>, names: Names): Phrase[] {
  const lines = { base: names.houses(base), cover: names.houses(cover) };
  return [
    say.fish({ ...lines, digit, kind: firstOf(base).kind }),
    say.fishSo({ count: base.length, digit, kind: firstOf(cover).kind }),
  ];
}

export function turbot({ digit, bridge, sides }: TurbotStep<House>, names: Names): Phrase[] {
  const outer = sides.flatMap((side) => side.outer);
  return [
    sentences(
      ...sides.map((side) => needs(side.house, digit, [...side.inner, ...side.outer], names)),
    ),
    say.turbot({ digit, house: names.house(bridge), cells: names.cells(outer, "or") }),
    say.commonPeers({ rules: names.rules, digit, count: outer.length }),
  ];
}
