/**
 * A step under any rules: one of the classic steps with more kinds of house, or one that only
 * variants have. Cells run row by row, and `candidates` has a mask for each. Cells of one cage see
 * each other. A cage is named by its index in the rules' `cages`.
 */
import type { Step, TrialStep } from "./step.js";

/**
 * `index` counts from 0 within the kind. Diagonal 0 runs down from the top left, and windows are in
 * reading order.
 *
 * A cage need not hold every digit, so it stands for a house only where it is enough that its
 * digits differ: as the `house` of a naked subset, the `cover` of pointing or claiming, and the
 * `reason` of a link from on to off. In a dynamic chain such a link may also join two different
 * digits, with both of which the cage's candidates could not make its sum.
 */
export interface VariantHouse {
  readonly kind: "row" | "column" | "box" | "region" | "diagonal" | "window" | "cage";
  readonly index: number;
}

interface StepOf<Name extends string> extends Omit<TrialStep, "technique"> {
  readonly technique: Name;
}

/**
 * The blanks of a cage must make what is left of its sum, with digits that it does not yet hold.
 * - `cage-remainder`: there is one blank, so `sum` is the placement.
 * - `cage-combinations`: `combinations` are all the ways to make `sum`, whatever the candidates. A
 *   digit that is in none leaves the cage.
 * - `cage-fit`: `combinations` are the ways that fit the candidates. No arrangement of them uses
 *   an elimination.
 * - `cage-pointing`: every way that fits has `digit`, which so leaves each cell that sees all its
 *   places in the cage.
 * - `cage-claiming`: `house` has `digit` only inside the cage. `combinations` are the ways that fit
 *   and have it, and no arrangement of them uses an elimination.
 */
export interface CageStep
  extends StepOf<`cage-${"remainder" | "combinations" | "fit" | "pointing" | "claiming"}`> {
  readonly cage: number;
  /** The cage's blanks. */
  readonly cells: readonly number[];
  /** The cage's sum, less its filled cells. */
  readonly sum: number;
  /** Each has a digit for each blank, lowest first. Never empty. */
  readonly combinations: readonly (readonly number[])[];
  readonly digit: number | undefined;
  readonly house: VariantHouse | undefined;
}

/** Filled cells, and what their digits add up to. */
export interface Tally {
  readonly cells: readonly number[];
  readonly sum: number;
}

/**
 * The rule of 45. The `houses` add up to `total`, and the `cages` to `cageSum`. The two cover the
 * same cells, but for those that only the houses cover (`filledInside` and the blank `innies`) and
 * those that only the cages do (`filledOutside` and the blank `outies`). So
 *
 *     total − filledInside.sum − Σ innies = cageSum − filledOutside.sum − Σ outies
 *
 * One blank is placed. Of several, no choice of candidates that makes `sum` uses an elimination,
 * where two blanks may hold one digit unless they see each other.
 */
export interface RuleOf45Step extends StepOf<"innies" | "outies" | "innies-and-outies"> {
  /** They are of one kind, and do not overlap. */
  readonly houses: readonly VariantHouse[];
  readonly total: number;
  readonly cages: readonly number[];
  readonly cageSum: number;
  readonly filledInside: Tally;
  readonly filledOutside: Tally;
  readonly innies: readonly number[];
  readonly outies: readonly number[];
  /** Σ innies, or Σ outies. With both, Σ innies − Σ outies, which may be 0 or less. */
  readonly sum: number;
}

/**
 * The law of leftovers. Some `lines` and as many `regions` hold the same digits, so the cells that
 * only the lines cover (`innies`) hold the same as those that only the regions do (`outies`). Both
 * lists include filled cells.
 *
 * Either the eliminations are on one side, and their digits have no place on the other; or the
 * placement's digit is filled in on the other side, and has just that place on its own.
 */
export interface LeftoversStep extends StepOf<"leftovers"> {
  readonly lines: readonly VariantHouse[];
  readonly regions: readonly VariantHouse[];
  readonly innies: readonly number[];
  readonly outies: readonly number[];
}

/** `house` has `digit` only in `cells`, so it leaves every cell that sees them all. */
export interface CommonPeersStep extends StepOf<"common-peers"> {
  readonly house: VariantHouse;
  readonly digit: number;
  readonly cells: readonly number[];
}

/** The steps that a classic puzzle never has. */
export type VariantOnlyStep = CageStep | RuleOf45Step | LeftoversStep | CommonPeersStep;

/** Later releases may add techniques, so give a `switch` over them a default. */
export type VariantStep = Step<VariantHouse> | VariantOnlyStep;

export type VariantTechnique = VariantStep["technique"];
