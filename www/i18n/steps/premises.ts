/** Sentences that several techniques start from. */
import say from "#messages/steps";
import type { VariantHouse as House } from "../../api/variant-step.js";
import { allOf, type Phrase } from "../phrase.js";
import type { Names } from "./names.js";

export function needs(
  house: House,
  digit: number,
  places: readonly number[],
  names: Names,
): Phrase {
  return say.needs({ digit, house: names.house(house), places: names.within(house, places, "or") });
}

export function choices(cell: number, digits: readonly number[], names: Names): Phrase {
  return say.choices({ cell: names.cell(cell), digits: allOf(digits) });
}
