/**
 * The small changes that would give a variant with no solution one. Each slip that people make in
 * copying is undone in turn, at every place, and kept if the puzzle can then be solved.
 */
import type { Puzzle } from "../api/variant-puzzle.js";
import { type Survey, survey } from "../api/variant-search.js";
import { clashesIn, coverOf, flawsOf, missesTotal, sumRange } from "../puzzle/faults.js";
import { geometryOf } from "../puzzle/geometry.js";
import { neighboursOf } from "../puzzle/rule-edits.js";
import { type Repair, repairedRules, type Slip } from "../puzzle/slips.js";

/** In guesses: for one trial, and for all. A trial that runs out counts as failed. */
const TRIAL_BUDGET = 3_000;
const WHOLE_BUDGET = 600_000;
/** What a trial costs before its first guess. A 16×16 killer has thousands of pairs of sums. */
const SET_UP_GUESSES = 100;

/** Trials between two reports of progress. */
const SLICE = 25;

function repaired({ rules, givens }: Puzzle, slip: Slip): Puzzle {
  if (slip.kind !== "given") return { rules: repairedRules(rules, slip), givens };
  return { rules, givens: givens.map((digit, cell) => (cell === slip.cell ? slip.digit : digit)) };
}

/** The likeliest first. `puzzle` has no flaws, and no solution. */
export function* findRepairs(puzzle: Puzzle): Generator<number, Repair[]> {
  let guesses = 0;
  const verdictOn = (slip: Slip): Survey["verdict"] => {
    if (guesses > WHOLE_BUDGET) return "unknown";
    const trial = repaired(puzzle, slip);
    const isHopeless = flawsOf(trial.rules).length > 0 || missesTotal(coverOf(trial.rules));
    if (isHopeless) return "none";
    const found = survey(trial, { budget: TRIAL_BUDGET });
    guesses += found.guesses + SET_UP_GUESSES;
    return found.verdict;
  };

  const repairs: Repair[] = [];
  const slips = [
    ...givenSlips(puzzle),
    ...sumSlips(puzzle),
    ...borderSlips(puzzle),
    ...pairSlips(puzzle),
  ];
  for (const [index, slip] of slips.entries()) {
    if (index % SLICE === 0) yield index / slips.length;
    if (slip.kind === "given" && verdictOn(slip) === "none") continue;
    // Only a given that is in the way of every solution is worth trying digit by digit.
    for (const trial of slip.kind === "given" ? otherDigits(puzzle, slip.cell) : [slip]) {
      const verdict = verdictOn(trial);
      if (verdict === "unique" || verdict === "several") {
        repairs.push({ slip: trial, isUnique: verdict === "unique" });
      }
    }
  }
  return repairs.sort((a, b) => Number(b.isUnique) - Number(a.isUnique));
}

/** Each given, taken out. Where some clash, it is one of those. */
function givenSlips({ rules, givens }: Puzzle): Slip[] {
  const clashes = clashesIn(givens, rules);
  const cells =
    clashes.length > 0 ? clashes : geometryOf(rules).cells.filter((cell) => givens[cell]);
  return cells.map((cell) => ({ kind: "given", cell, digit: 0 }));
}

function otherDigits({ rules, givens }: Puzzle, cell: number): Slip[] {
  const digits = geometryOf(rules).digits.filter((digit) => digit !== givens[cell]);
  return digits.map((digit) => ({ kind: "given", cell, digit }));
}

/** One wrong sum. If cages cover the grid, the total says by how much. */
function sumSlips({ rules }: Puzzle): Slip[] {
  const { uncaged, sum, wanted } = coverOf(rules);
  return (rules.cages ?? []).flatMap((cage) => {
    const { least, most } = sumRange(cage.cells.length, geometryOf(rules).digits);
    const any = Array.from({ length: most - least + 1 }, (_, above) => least + above);
    return (uncaged.length > 0 ? any : [cage.sum + wanted - sum])
      .filter((meant) => meant !== cage.sum)
      .map((meant): Slip => ({ kind: "sums", cages: [{ ...cage, meant }] }));
  });
}

/** A cell on the wrong side of a cage's outline. */
function borderSlips({ rules }: Puzzle): Slip[] {
  const geometry = geometryOf(rules);
  return (rules.cages ?? []).flatMap((cage) =>
    [...new Set(cage.cells.flatMap((cell) => neighboursOf(cell, geometry)))]
      .filter((cell) => !cage.cells.includes(cell))
      .map((cell): Slip => ({ kind: "border", cell, cage })),
  );
}

/** Two wrong sums that leave the total right: one too high and one too low, or the two swapped. */
function pairSlips({ rules }: Puzzle): Slip[] {
  const { cages = [] } = rules;
  if (missesTotal(coverOf(rules))) return [];
  return cages.flatMap((high) =>
    cages.flatMap((low) =>
      (high === low ? [] : [...new Set([1, high.sum - low.sum])])
        .filter((by) => by > 0)
        .map(
          (by): Slip => ({
            kind: "sums",
            cages: [
              { ...high, meant: high.sum - by },
              { ...low, meant: low.sum + by },
            ],
          }),
        ),
    ),
  );
}
