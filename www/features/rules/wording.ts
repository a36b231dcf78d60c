/** The sentences that say what is wrong with a variant. */
import say from "#messages/rules";
import { type Phrase, sentences } from "../../i18n/phrase.js";
import type { Flaw } from "../../puzzle/faults.js";
import { geometryOf } from "../../puzzle/geometry.js";
import { firstCell } from "../../puzzle/outlines.js";
import type { Rules } from "../../puzzle/rules.js";
import { type Sheet, shownGrid } from "../../puzzle/sheet.js";
import type { Slip } from "../../puzzle/slips.js";

export function describeFlaw(flaw: Flaw, rules: Rules): Phrase {
  const place = geometryOf(rules).placeOf(firstCell(flaw.cells));
  const values = { ...place, count: flaw.cells.length, size: rules.size };
  switch (flaw.kind) {
    case "no-region":
      return say.noRegion(values);
    case "region-size":
      return say.regionSize(values);
    case "cage-size":
      return say.cageSize(values);
    case "no-sum":
      return say.noSum(values);
    case "sum": {
      const { sum, least, most } = flaw;
      return least === most
        ? say.onlySum({ ...place, sum, most })
        : say.badSum({ ...place, sum, least, most });
    }
  }
}

export function describeClash(sheet: Sheet, cell: number): Phrase {
  const geometry = geometryOf(sheet.rules);
  const isGiven = Boolean(sheet.givens[cell]);
  const grid = isGiven ? sheet.givens : shownGrid(sheet);
  const values = { ...geometry.placeOf(cell), digit: grid[cell] ?? 0 };
  const twin = geometry.peersOf(cell).find((peer) => grid[peer] === grid[cell]);
  const house = geometry.sharedHouse(cell, twin ?? cell);
  if (house) return (isGiven ? say.clash : say.entryClash)({ ...values, house });
  return say.sumClash({ ...values, sum: sheet.rules.cages?.[geometry.cageOf(cell)]?.sum ?? 0 });
}

/** A question, since only the person's own copy can answer it. */
export function askAbout(slip: Slip, { rules, givens }: Sheet): Phrase {
  const geometry = geometryOf(rules);
  if (slip.kind === "sums") {
    const ask = ({ cells, sum, meant }: (typeof slip.cages)[number]): Phrase =>
      say.askSum({ ...geometry.placeOf(firstCell(cells)), sum, meant });
    return sentences(...slip.cages.map(ask));
  }
  const place = geometry.placeOf(slip.cell);
  if (slip.kind === "border") return say.askBorder({ ...place, sum: slip.cage.sum });
  return say.askGiven({ ...place, digit: givens[slip.cell] ?? 0, meantDigit: slip.digit });
}
