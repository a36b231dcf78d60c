/** Patterns that would give the puzzle a second solution. */
import say from "#messages/steps";
import type { UniquenessStep } from "../../api/step.js";
import type { VariantHouse as House } from "../../api/variant-step.js";
import { allOf, anyOf, type Phrase } from "../phrase.js";
import { cellsOf, digitsOf, firstOf } from "./evidence.js";
import { longList, type Names } from "./names.js";

export function uniqueness(step: UniquenessStep<House>, names: Names): Phrase[] {
  const pattern =
    step.technique === "bug"
      ? [say.bug({ rules: names.rules }), say.bugSwaps()]
      : loop(step, names);
  return [...pattern, wayOut(step, names), ...consequence(step, names)];
}

function loop({ pattern }: UniquenessStep<House>, names: Names): Phrase[] {
  const cells = cellsOf(pattern);
  const [firstDigit = 0, secondDigit = 0] = digitsOf(pattern);
  return [
    say.loop({ count: cells.length, firstDigit, secondDigit, cells: names.cells(cells) }),
    say.loopSwaps({ rules: names.rules, firstDigit, secondDigit }),
  ];
}

function wayOut({ extras }: UniquenessStep<House>, names: Names): Phrase {
  const ways = cellsOf(extras).map((cell) => ({
    cell: names.cell(cell),
    digits: anyOf(digitsOf(extras.filter((extra) => extra.cell === cell))),
  }));
  if (ways.length === 1) return say.oneWayOut(firstOf(ways));
  return say.waysOut({ ways: longList(ways.map(say.wayOut), "or") });
}

function consequence({ extras, escape: way }: UniquenessStep<House>, names: Names): Phrase[] {
  switch (way.kind) {
    case "one-cell":
      return [];
    case "one-digit":
      return [
        say.commonPeers({
          rules: names.rules,
          digit: firstOf(extras).digit,
          count: cellsOf(extras).length,
        }),
      ];
    case "locked-digit":
      return [say.lockedDigit({ digit: way.digit, house: names.house(way.house) })];
    case "subset": {
      const { house, cells, digits } = way;
      const where = { house: names.house(house), cells: names.cells(cells) };
      return [
        say.partners({ ...where, count: cells.length, digits: anyOf(digits) }),
        say.partnersSo({ count: digits.length, digits: allOf(digits), kind: house.kind }),
      ];
    }
  }
}
