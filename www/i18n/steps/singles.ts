/** Why a cell can be filled with no pattern behind it. */
import say from "#messages/steps";
import type { HouseSingleStep, NakedSingleStep, TrialStep } from "../../api/step.js";
import type { VariantHouse as House } from "../../api/variant-step.js";
import { allOf, anyOf, type Phrase, sentences } from "../phrase.js";
import { ascending, barredBlanks, candidatesAt, firstOf } from "./evidence.js";
import type { Names } from "./names.js";
import { choices } from "./premises.js";

export function fullHouse(step: HouseSingleStep<House>, names: Names): Phrase[] {
  const { digit } = firstOf(step.placements);
  return [say.fullHouse({ lastDigit: names.geometry.size, house: names.house(step.house), digit })];
}

export function hiddenSingle(step: HouseSingleStep<House>, names: Names): Phrase[] {
  const { digit } = firstOf(step.placements);
  const { house, blockers } = step;
  const earlier = barredBlanks(step, names.geometry).flatMap(({ cell, by }) =>
    by === undefined ? [cell] : [],
  );
  return [
    sentences(
      say.hiddenSingle({ digit, house: names.house(house) }),
      blockers.length === 1 &&
        say.crossedByOne({ rules: names.rules, digit, cell: names.cells(blockers) }),
      blockers.length > 1 && say.crossedBySeveral({ rules: names.rules, digit }),
      earlier.length > 0 && say.placesGone({ digit, cells: names.cells(earlier) }),
      say.onePlace({ kind: house.kind }),
    ),
  ];
}

export function nakedSingle(step: NakedSingleStep, grid: Uint8Array, names: Names): Phrase[] {
  const { cell, digit } = firstOf(step.placements);
  const held = ascending(step.blockers.map((blocker) => grid[blocker] ?? 0));
  const earlier = names.geometry.digits.filter((other) => other !== digit && !held.includes(other));
  const count = held.length;
  return [
    sentences(
      count > 0 &&
        say.nakedSingle({ rules: names.rules, cell: names.cell(cell), digits: anyOf(held), count }),
      earlier.length > 0 && say.digitsGone({ digits: allOf(earlier) }),
      say.oneDigit({ digit }),
    ),
  ];
}

export function trial(step: TrialStep, names: Names): Phrase[] {
  const { cell, digit } = firstOf(step.placements);
  return [choices(cell, candidatesAt(step, cell), names), say.trial({ digit })];
}
