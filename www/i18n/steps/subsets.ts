/** Pairs, triples and quads. */
import say from "#messages/steps";
import type { SubsetStep } from "../../api/step.js";
import type { VariantHouse as House } from "../../api/variant-step.js";
import { allOf, anyOf, type Phrase } from "../phrase.js";
import type { Names } from "./names.js";

export function nakedSubset({ house, cells, digits }: SubsetStep<House>, names: Names): Phrase[] {
  const where = { house: names.house(house), kind: house.kind };
  return [
    say.nakedSubset({ cells: names.cells(cells), digits: anyOf(digits) }),
    say.nakedSubsetSo({ ...where, count: cells.length, digits: allOf(digits) }),
  ];
}

export function hiddenSubset({ house, cells, digits }: SubsetStep<House>, names: Names): Phrase[] {
  const places = names.within(house, cells);
  return [
    say.hiddenSubset({ digits: allOf(digits), house: names.house(house), places }),
    say.hiddenSubsetSo({ count: cells.length }),
  ];
}
