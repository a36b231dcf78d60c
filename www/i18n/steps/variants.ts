/** The arguments that only variants have: cages, the rule of 45, leftovers and common peers. */
import common from "#messages/steps";
import say from "#messages/variant-steps";
import type { Candidate } from "../../api/step.js";
import type {
  CageStep,
  LeftoversStep,
  RuleOf45Step,
  VariantHouse,
  VariantOnlyStep,
} from "../../api/variant-step.js";
import { anyOf, type Phrase, sentences } from "../phrase.js";
import { cageAt, candidatesAt, cellsIn, cellsOf, digitsOf, firstOf } from "./evidence.js";
import { longList, type Names } from "./names.js";
import { choices, needs } from "./premises.js";
import { sumOfCage } from "./variant-names.js";

/** A list of more combinations than a 9×9 can have is no help to read. */
const MOST_LISTED = 12;

export function variantArgument(step: VariantOnlyStep, grid: Uint8Array, names: Names): Phrase[] {
  if ("cage" in step) return [whatIsLeft(step, names), ...combinations(step, names)];
  if ("total" in step) return ruleOf45(step, names);
  if ("lines" in step) return leftovers(step, grid, names);
  return [
    needs(step.house, step.digit, step.cells, names),
    clashesWithAll(step.digit, step.cells, names),
  ];
}

/** The link of a chain by which `on` keeps `off`, another digit, out of its cage. */
export function breaksSum(on: Candidate, off: Candidate, cage: VariantHouse, names: Names): Phrase {
  const cells = { cell: names.cell(on.cell), peer: names.cell(off.cell) };
  const sum = sumOfCage(cage.index, names.geometry);
  return say.breaksSum({ ...cells, digit: on.digit, otherDigit: off.digit, sum });
}

const addition = (terms: readonly number[]): string => terms.join(" + ");

const clashesWithAll = (digit: number, places: readonly number[], { rules }: Names): Phrase =>
  common.commonPeers({ rules, digit, count: places.length });

/** What is left to the cells that lose a candidate. */
function worksOnly(step: CageStep | RuleOf45Step, names: Names): Phrase {
  const conditions = cellsOf(step.eliminations).map((cell) => {
    const gone = digitsOf(step.eliminations.filter((candidate) => candidate.cell === cell));
    const left = candidatesAt(step, cell).filter((digit) => !gone.includes(digit));
    return say.cellIs({ cell: names.cell(cell), digits: anyOf(left) });
  });
  return say.worksOnly({ conditions: longList(conditions, "and") });
}

function whatIsLeft({ cage: index, cells, sum }: CageStep, names: Names): Phrase {
  const [cage, count] = [names.house(cageAt(index)), cells.length];
  const whole = sumOfCage(index, names.geometry);
  if (sum < whole) return say.partCage({ cage, count, whole, sum, filled: whole - sum });
  return count === 1 ? say.loneCage({ cage }) : say.emptyCage({ cage, count, sum });
}

function combinations(step: CageStep, names: Names): Phrase[] {
  const { digit, house, technique } = step;
  const count = step.combinations.length;
  const ways = { count, ways: anyOf(step.combinations.map(addition)) };
  if (technique === "cage-remainder") return [];
  if (technique === "cage-combinations") {
    const digits = anyOf(digitsOf(step.eliminations));
    return [count > MOST_LISTED ? say.manyWays({ count, digits }) : say.ways(ways)];
  }
  if (!digit) return [sentences(say.waysThatFit(ways), worksOnly(step, names))];
  const places = step.cells.filter((cell) => candidatesAt(step, cell).includes(digit));
  if (house) {
    const claimed = places.filter((cell) => cellsIn(house, names.geometry).includes(cell));
    return [
      sentences(needs(house, digit, claimed, names), say.cageHas({ digit })),
      sentences(say.waysThatFit(ways), worksOnly(step, names)),
    ];
  }
  return [
    sentences(
      say.waysThatFit(ways),
      say.alwaysHas({ count, digit, cells: names.cells(places, "or") }),
    ),
    clashesWithAll(digit, places, names),
  ];
}

/** It keeps a running sum, so that each sentence has one small piece of arithmetic. */
function ruleOf45(step: RuleOf45Step, names: Names): Phrase[] {
  const { cages, cageSum, filledInside, filledOutside, houses, innies, outies, sum, total } = step;
  const trimmed = cageSum - filledOutside.sum;
  const known = trimmed + filledInside.sum;
  const where = (cells: readonly number[]) => ({ cells: names.cells(cells), count: cells.length });
  const sums = addition(cages.map((cage) => sumOfCage(cage, names.geometry)));
  const blanks = [...innies, ...outies];
  const difference = (): Phrase => {
    if (outies.length === 0) return say.innies({ ...where(innies), total, known, sum });
    if (innies.length === 0) return say.outies({ ...where(outies), total, known, sum });
    const side = sum > 0 ? "more" : sum < 0 ? "less" : "same";
    return sentences(
      say.bothSides({ innies: names.cells(innies), outies: names.cells(outies) }),
      say.difference({ side, total, known, gap: Math.abs(sum) }),
    );
  };
  const options = blanks.map((cell) => choices(cell, candidatesAt(step, cell), names));
  return [
    say.total({
      houses: names.houses(houses),
      count: houses.length,
      each: total / houses.length,
      total,
    }),
    sentences(
      say.cageSum({ count: cages.length, sums, sum: cageSum }),
      filledOutside.sum > 0 &&
        say.filledOutside({
          ...where(filledOutside.cells),
          before: cageSum,
          sum: filledOutside.sum,
          after: trimmed,
        }),
      filledInside.sum > 0 &&
        say.filledInside({
          ...where(filledInside.cells),
          before: trimmed,
          sum: filledInside.sum,
          after: known,
        }),
    ),
    difference(),
    ...(blanks.length > 1 ? [sentences(...options, worksOnly(step, names))] : []),
  ];
}

function leftovers(step: LeftoversStep, grid: Uint8Array, names: Names): Phrase[] {
  const { eliminations, innies, lines, outies, placements } = step;
  const { cell, digit } = firstOf([...placements, ...eliminations]);
  const across = innies.includes(cell) ? outies : innies;
  const holders = across.filter((other) => grid[other] === digit);
  return [
    say.sameDigits({ count: lines.length, lines: names.houses(lines) }),
    say.leftovers({ innies: names.cells(innies), outies: names.cells(outies) }),
    placements.length > 0
      ? say.owed({ digit, cell: names.cell(firstOf(holders)), place: names.cell(cell) })
      : say.noPlace({ digits: anyOf(digitsOf(eliminations)), cells: names.cells(across, "or") }),
  ];
}
