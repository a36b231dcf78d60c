/** Chains: a supposition, a sentence for each link, and what it all proves. */
import say from "#messages/steps";
import type { Candidate, ChainStep, ContradictionStep, ForcingStep, Link } from "../../api/step.js";
import type { VariantHouse as House } from "../../api/variant-step.js";
import { anyOf, type Phrase, sentences } from "../phrase.js";
import { ascending, cellsOf, digitsOf, firstOf, type Trail, trailsOf } from "./evidence.js";
import type { Names } from "./names.js";
import { choices, needs } from "./premises.js";
import { breaksSum } from "./variants.js";

/** A paragraph of the reasoning. Within a chain, `trail` ends in the link that it tells of. */
export interface Line {
  readonly text: Phrase;
  readonly trail?: Trail;
}

function inference({ from, also, to, reason }: Link<House>, names: Names): Phrase {
  const premises = [from, ...also];
  const cell = names.cell(from.cell);
  const { digit } = to;
  if (reason.kind === "cell") {
    return from.on
      ? say.fillsCell({ cell, digit: from.digit, otherDigit: digit })
      : say.lastDigit({ cell, digits: anyOf(digitsOf(premises)), digit });
  }
  const place = names.cell(to.cell);
  if (from.digit !== digit) return breaksSum(from, to, reason.house, names);
  if (from.on) return say.fillsHouse({ cell, digit, peer: place, kind: reason.house.kind });
  const house = names.house(reason.house);
  return also.length === 0
    ? say.otherPlace({ cell, digit, place, house })
    : say.lastPlace({ cells: names.cells(cellsOf(premises), "or"), digit, place, house });
}

function followed({ start, links }: Trail, opening: typeof say.suppose, names: Names): Line[] {
  const text = opening({ cell: names.cell(start.cell), digit: start.digit });
  return [
    { text, trail: { start, links: [] } },
    ...links.map((link, index) => ({
      text: inference(link, names),
      trail: { start, links: links.slice(0, index + 1) },
    })),
  ];
}

export function chain(step: ChainStep<House>, names: Names): Line[] {
  const ending = (step.isLoop ? loopEnding : openEnding)(step, names);
  const links = followed(firstOf(trailsOf(step)), say.supposeNot, names);
  return [...links, ...ending.map((text) => ({ text }))];
}

function openEnding({ links, eliminations }: ChainStep<House>, names: Names): Phrase[] {
  const [first, last] = [firstOf(links).from, firstOf(links.slice(-1)).to];
  // The ends are in different cells: in one cell they would clash, and so close a loop.
  const ends = { first: names.cell(first.cell), last: names.cell(last.cell) };
  if (first.digit === last.digit) {
    const { digit } = first;
    return [
      say.endsAlike({ ...ends, digit }),
      say.commonPeers({ rules: names.rules, digit, count: 2 }),
    ];
  }
  // A victim is in the cell of one end, and has the digit of the other.
  const breaksBoth = ({ cell, digit }: Candidate): Phrase => {
    const ownDigit = (cell === first.cell ? first : last).digit;
    const kind = names.shared(first.cell, last.cell);
    return say.breaksBoth({ cell: names.cell(cell), digit, ownDigit, kind });
  };
  return [
    say.endsDiffer({ ...ends, firstDigit: first.digit, lastDigit: last.digit }),
    ...eliminations.map(breaksBoth),
  ];
}

function loopEnding({ links, eliminations }: ChainStep<House>, names: Names): Phrase[] {
  const clashes = (a: Candidate, b: Candidate): boolean =>
    a.digit === b.digit ? Boolean(names.geometry.sharedHouse(a.cell, b.cell)) : a.cell === b.cell;
  const isFruitful = ({ from, to }: Link<House>): boolean =>
    from.on && eliminations.some((victim) => clashes(victim, from) && clashes(victim, to));
  const settled = ({ from, to }: Link<House>): Phrase =>
    from.cell === to.cell
      ? say.settlesCell({
          cell: names.cell(from.cell),
          digits: anyOf(ascending([from.digit, to.digit])),
        })
      : say.settlesDigit({
          rules: names.rules,
          digit: from.digit,
          cells: names.cells([from.cell, to.cell], "or"),
        });
  const { cell, digit } = firstOf(links).from;
  return [
    say.chainLoops({ cell: names.cell(cell), digit }),
    ...links.filter(isFruitful).map(settled),
  ];
}

export function contradiction(step: ContradictionStep<House>, names: Names): Line[] {
  const { cell, digit } = step.conflict;
  const text = say.contradiction({ cell: names.cell(cell), digit });
  return [...followed(firstOf(trailsOf(step)), say.suppose, names), { text }];
}

export function forcing(step: ForcingStep<House>, names: Names): Line[] {
  const { source, branches } = step;
  const cases = branches.map(({ assumption }) => assumption);
  const choice =
    source.kind === "cell"
      ? choices(source.cell, digitsOf(cases), names)
      : needs(source.house, firstOf(cases).digit, cellsOf(cases), names);
  return [
    { text: sentences(choice, say.tryEach()) },
    ...trailsOf(step).flatMap((trail, index) =>
      followed(trail, index === 0 ? say.supposeFirst : say.supposeNext, names),
    ),
    { text: say.allAgree() },
  ];
}
