/** A step in words, for each stage of a hint. They use no term of art, so none needs a glossary. */
import say from "#messages/steps";
import type { Candidate } from "../../api/step.js";
import type { VariantStep } from "../../api/variant-step.js";
import type { Geometry } from "../../puzzle/geometry.js";
import { allOf, type Phrase, sentences } from "../phrase.js";
import { chain, contradiction, forcing, type Line } from "./chains.js";
import {
  ascending,
  cellsOf,
  digitsOf,
  isVariantOnly,
  regionOf,
  soleDigit,
  trailsOf,
} from "./evidence.js";
import { fish, intersection, turbot } from "./fish.js";
import { Names } from "./names.js";
import { fullHouse, hiddenSingle, nakedSingle, trial } from "./singles.js";
import { hiddenSubset, nakedSubset } from "./subsets.js";
import { techniqueName } from "./techniques.js";
import { uniqueness } from "./uniqueness.js";
import { variantArgument } from "./variants.js";
import { wing, wWing } from "./wings.js";

export type { Line };

export function whereToLook(step: VariantStep, geometry: Geometry): Phrase {
  const region = regionOf(step, geometry);
  if (step.technique === "bug") return say.lookAtBlanks();
  if (region.cells.length > 0) return say.lookAtCells();
  // Where the step places the digit, naming it would be half the answer.
  const digit = step.placements.length === 0 ? soleDigit(step) : undefined;
  const isChain = trailsOf(step).length > 0;
  const houses = new Names(geometry).houses(region.houses);
  if (!digit) return (isChain ? say.startIn : say.lookAt)({ houses });
  return (isChain ? say.followDigit : say.lookForDigit)({ digit, houses });
}

/** The whole argument, which ends in its conclusion. `grid` is the grid before the step. */
export function reasoning(step: VariantStep, grid: Uint8Array, geometry: Geometry): Line[] {
  const names = new Names(geometry);
  const lines = [...argument(step, grid, names), conclusion(step, names)];
  return lines.map((line) => ("text" in line ? line : { text: line }));
}

function argument(step: VariantStep, grid: Uint8Array, names: Names): (Line | Phrase)[] {
  if (isVariantOnly(step)) return variantArgument(step, grid, names);
  if ("links" in step) return chain(step, names);
  if ("branch" in step) return contradiction(step, names);
  if ("branches" in step) return forcing(step, names);
  if ("escape" in step) return uniqueness(step, names);
  if ("sides" in step) return turbot(step, names);
  if ("base" in step) return (step.base.length === 1 ? intersection : fish)(step, names);
  if ("pivots" in step) return wing(step, names);
  if ("digits" in step) {
    return (step.technique.startsWith("naked") ? nakedSubset : hiddenSubset)(step, names);
  }
  switch (step.technique) {
    case "w-wing":
      return wWing(step, names);
    case "full-house":
      return fullHouse(step, names);
    case "hidden-single":
      return hiddenSingle(step, names);
    case "naked-single":
      return nakedSingle(step, grid, names);
    case "trial":
      return trial(step, names);
  }
}

function conclusion(step: VariantStep, names: Names): Phrase {
  const exclusions = inFewestGroups(step.eliminations).map((group, index) => {
    const values = { digits: allOf(digitsOf(group)), cells: names.cells(cellsOf(group), "or") };
    return (index === 0 ? say.soNot : say.alsoNot)(values);
  });
  const house = "singleIn" in step ? step.singleIn : undefined;
  const placements = step.placements.map(({ cell, digit }) =>
    house
      ? say.leavesOnePlace({ house: names.house(house), cell: names.cell(cell), digit })
      : say.soIs({ cell: names.cell(cell), digit }),
  );
  return sentences(...exclusions, ...placements);
}

/** In each group, every one of its digits leaves every one of its cells. */
function inFewestGroups(eliminations: readonly Candidate[]): Candidate[][] {
  const grouped = (by: "cell" | "digit", other: "cell" | "digit"): Candidate[][] => {
    const groups = new Map<string, Candidate[]>();
    for (const value of ascending(eliminations.map((candidate) => candidate[by]))) {
      const members = eliminations.filter((candidate) => candidate[by] === value);
      const key = String(members.map((candidate) => candidate[other]));
      groups.set(key, [...(groups.get(key) ?? []), ...members]);
    }
    return [...groups.values()];
  };
  const [byDigit, byCell] = [grouped("digit", "cell"), grouped("cell", "digit")];
  return byCell.length < byDigit.length ? byCell : byDigit;
}

/** What the step does, in one short sentence: "5 goes in row 4, column 7." */
export function outcome({ placements, eliminations }: VariantStep, geometry: Geometry): Phrase {
  const names = new Names(geometry);
  const [placed] = placements;
  if (placed) return say.placed({ digit: placed.digit, cell: names.cell(placed.cell) });
  const [cells, digits] = [cellsOf(eliminations), digitsOf(eliminations)];
  const gone = { digits: allOf(digits), count: digits.length };
  return cells.length === 1
    ? say.ruledOut({ ...gone, cell: names.cells(cells) })
    : say.ruledOutOfSeveral({ ...gone, cells: cells.length });
}

export function summary(step: VariantStep, geometry: Geometry): Phrase {
  return say.summary({
    technique: techniqueName(step.technique),
    outcome: outcome(step, geometry),
  });
}
