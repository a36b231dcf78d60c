/** The wings: a few cells, one of which holds a digit whichever way a choice goes. */
import say from "#messages/steps";
import type { WingStep, WWingStep } from "../../api/step.js";
import type { VariantHouse as House } from "../../api/variant-step.js";
import { allOf, anyOf, type Phrase, sentences } from "../phrase.js";
import {
  ascending,
  candidatesAt,
  cellsOf,
  digitsOf,
  firstOf,
  otherChoice,
  turnsOnPivot,
} from "./evidence.js";
import type { Names } from "./names.js";
import { choices, needs } from "./premises.js";

export function wing(step: WingStep<House>, names: Names): Phrase[] {
  const { digit, pattern } = step;
  const holders = cellsOf(pattern.filter((candidate) => candidate.digit === digit));
  const cases = (turnsOnPivot(step) ? fromPivot : fromPair)(step, names);
  return [...cases, oneHolds(digit, holders, names)];
}

function fromPivot(step: WingStep<House>, names: Names): Phrase[] {
  const { digit } = step;
  const pivot = firstOf(step.pivots);
  const digits = candidatesAt(step, pivot);
  const turned = (pincer: number): Phrase =>
    say.pivotTurns({
      pivot: names.cell(pivot),
      pincer: names.cell(pincer),
      kind: names.shared(pivot, pincer),
      pivotDigit: otherChoice(step, pincer),
      digit,
    });
  const itself = digits.includes(digit)
    ? [say.pivotItself({ cell: names.cell(pivot), digit })]
    : [];
  return [choices(pivot, digits, names), ...step.pincers.map(turned), ...itself];
}

function fromPair(
  { digit, link, pair, house, pivots, pattern }: WingStep<House>,
  names: Names,
): Phrase[] {
  const others = pattern.filter(({ cell }) => cell !== pair);
  const left = digitsOf(others).filter((other) => other !== link);
  const where = { house: names.house(house), places: names.within(house, cellsOf(others)) };
  return [
    sentences(
      choices(pair, ascending([digit, link]), names),
      say.pairTurns({ digit, linkDigit: link, cells: names.cells(pivots) }),
    ),
    say.wingRest({ ...where, count: left.length, digits: allOf(left), digit }),
  ];
}

export function wWing(
  { digit, link, pincers, house, bridge }: WWingStep<House>,
  names: Names,
): Phrase[] {
  const turned = (end: number, pincer: number): Phrase => {
    const cells = { end: names.cell(end), pincer: names.cell(pincer) };
    return say.bridgeTurns({ ...cells, kind: names.shared(end, pincer), linkDigit: link, digit });
  };
  return [
    say.twins({ cells: names.cells(pincers), digits: anyOf(ascending([digit, link])) }),
    needs(house, link, bridge, names),
    turned(bridge[0], pincers[0]),
    turned(bridge[1], pincers[1]),
    oneHolds(digit, pincers, names),
  ];
}

function oneHolds(digit: number, cells: readonly number[], names: Names): Phrase {
  return sentences(
    say.oneHolds({ digit, cells: names.cells(cells, "or") }),
    say.commonPeers({ rules: names.rules, digit, count: cells.length }),
  );
}
