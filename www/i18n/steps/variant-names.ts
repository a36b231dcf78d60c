/** What regions, diagonals, windows and cages are called. */
import say from "#messages/variant-steps";
import type { VariantHouse } from "../../api/variant-step.js";
import type { Geometry } from "../../puzzle/geometry.js";
import type { Phrase } from "../phrase.js";
import { cellsIn, firstOf } from "./evidence.js";

export const sumOfCage = (index: number, geometry: Geometry): number =>
  geometry.rules.cages?.[index]?.sum ?? 0;

/** The board shows no number for a region or a cage, so each goes by its first cell. */
export function variantHouseName(house: VariantHouse, geometry: Geometry): Phrase {
  const { kind, index } = house;
  if (kind === "diagonal" || kind === "window") return say[kind]({ number: index + 1 });
  const start = geometry.placeOf(firstOf(cellsIn(house, geometry)));
  return kind === "cage"
    ? say.cage({ ...start, sum: sumOfCage(index, geometry) })
    : say.region(start);
}
