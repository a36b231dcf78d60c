/** Facts read off a step, which its words and its picture must agree on. */
import type { Candidate, Claim, HouseSingleStep, Link, WingStep } from "../../api/step.js";
import type {
  VariantHouse as House,
  VariantOnlyStep,
  VariantStep,
} from "../../api/variant-step.js";
import type { Geometry } from "../../puzzle/geometry.js";
import { digitsIn } from "../../puzzle/masks.js";
import { NONE } from "../../puzzle/rules.js";

const INDEX_IN = {
  row: "rowOf",
  column: "columnOf",
  box: "boxOf",
  region: "boxOf",
  window: "windowOf",
  cage: "cageOf",
} as const;

/** The houses that `cell` is in, and its cage. Its row, column, and box or region come first. */
export function housesOf(cell: number, geometry: Geometry): House[] {
  const patch = geometry.rules.regions ? "region" : "box";
  const kinds = ["row", "column", patch, "window", "cage"] as const;
  const diagonals = [0, 1].filter((index) => geometry.isOnDiagonal(cell, index));
  return [
    ...kinds.map((kind) => ({ kind, index: geometry[INDEX_IN[kind]](cell) })),
    ...diagonals.map((index) => ({ kind: "diagonal" as const, index })),
  ].filter(({ index }) => index !== NONE);
}

export const cellsIn = ({ kind, index }: House, geometry: Geometry): number[] =>
  geometry.cells.filter((cell) =>
    kind === "diagonal"
      ? geometry.isOnDiagonal(cell, index)
      : geometry[INDEX_IN[kind]](cell) === index,
  );

export const cageAt = (index: number): House => ({ kind: "cage", index });

export const isVariantOnly = (step: VariantStep): step is VariantOnlyStep =>
  "cage" in step || "innies" in step || step.technique === "common-peers";

export const ascending = (numbers: readonly number[]): number[] =>
  [...new Set(numbers)].sort((a, b) => a - b);

export const cellsOf = (candidates: readonly Candidate[]): number[] =>
  ascending(candidates.map(({ cell }) => cell));

export const digitsOf = (candidates: readonly Candidate[]): number[] =>
  ascending(candidates.map(({ digit }) => digit));

export const candidatesAt = (step: VariantStep, cell: number): number[] =>
  digitsIn(step.candidates[cell] ?? 0);

/** For a list that the step's type promises is not empty. */
export function firstOf<Item>(items: readonly Item[]): Item {
  const [first] = items;
  if (first === undefined) throw new Error("The step lacks some of its evidence.");
  return first;
}

/** A hidden single's other blanks, each with the filled cell that keeps the digit out, if any. */
export function barredBlanks(
  step: HouseSingleStep<House>,
  geometry: Geometry,
): { cell: number; by: number | undefined }[] {
  const { cell: placed } = firstOf(step.placements);
  return cellsIn(step.house, geometry)
    .filter((cell) => cell !== placed && step.candidates[cell])
    .map((cell) => ({
      cell,
      by: step.blockers.find((blocker) => geometry.sharedHouse(blocker, cell)),
    }));
}

/** Whether a wing is told from its pivot, whose choices each turn a pincer into the digit. */
export function turnsOnPivot(step: WingStep<House>): boolean {
  const isPair = (cell: number): boolean =>
    candidatesAt(step, cell).length === 2 && candidatesAt(step, cell).includes(step.digit);
  return step.pivots.length === 1 && step.pincers.length === 2 && step.pincers.every(isPair);
}

/** What a pincer with two candidates is, if it is not the wing's digit. */
export const otherChoice = (step: WingStep<House>, pincer: number): number =>
  firstOf(candidatesAt(step, pincer).filter((digit) => digit !== step.digit));

/** A chain as far as it has been followed: a supposition, and the links that came of it. */
export interface Trail {
  readonly start: Claim;
  readonly links: readonly Link<House>[];
}

/** Each chain of a step, to its end. */
export function trailsOf(step: VariantStep): Trail[] {
  if ("links" in step) return [{ start: firstOf(step.links).from, links: step.links }];
  const branches = "branches" in step ? step.branches : "branch" in step ? [step.branch] : [];
  return branches.map(({ assumption, links }) => ({ start: { ...assumption, on: true }, links }));
}

/** The digit of a technique that looks at no other. */
export function soleDigit(step: VariantStep): number | undefined {
  const isOfOneDigit =
    "base" in step ||
    "sides" in step ||
    step.technique === "common-peers" ||
    step.technique === "x-chain" ||
    step.technique === "nishio";
  return isOfOneDigit ? firstOf(step.pattern).digit : undefined;
}

/** Where to look. It never singles out a cell that the step changes. */
export function regionOf(
  step: VariantStep,
  geometry: Geometry,
): { houses: readonly House[]; cells: readonly number[] } {
  const houses = (...found: House[]) => ({ houses: found, cells: [] });
  if ("cage" in step) return houses(cageAt(step.cage));
  if ("total" in step) return houses(...step.houses);
  if ("lines" in step) return houses(...step.lines);
  if ("base" in step) return houses(...step.base);
  if ("sides" in step) return houses(...step.sides.map(({ house }) => house));
  if ("pincers" in step || "escape" in step) return { houses: [], cells: cellsOf(step.pattern) };
  if ("house" in step) return houses(step.house);
  if ("source" in step && step.source.kind === "house") return houses(step.source.house);
  const { cell } = trailsOf(step)[0]?.start ?? firstOf(step.placements);
  return houses(...housesOf(cell, geometry).slice(2, 3));
}
