/**
 * A step of reasoning with all its evidence, as plain data that survives `postMessage`.
 * Cells are 0 to 80, row by row. A cell "sees" its peers. Switch on `technique` to narrow a step.
 * `H` is the type of a house, which only `ninefold/variants` changes.
 */
import type { House } from "./house.js";

export interface Candidate {
  readonly cell: number;
  readonly digit: number;
}

/** What every step has. It has at least one placement or elimination. */
interface StepOf<Name extends string> {
  readonly technique: Name;
  /** The difficulty, from 1 to 10 in tenths. */
  readonly score: number;
  /** What is shown to be true. The digit also leaves the cell's peers, which is not listed. */
  readonly placements: readonly Candidate[];
  /** What is shown to be false, by cell and then digit. */
  readonly eliminations: readonly Candidate[];
  /**
   * The candidates before the step, for which the evidence holds: 81 masks with bit `d - 1` for
   * digit `d`, and 0 for a filled cell.
   */
  readonly candidates: readonly number[];
  /** The candidates that the reasoning is about, by cell and then digit. Never empty. */
  readonly pattern: readonly Candidate[];
}

/** The placement is the last blank of `house`, or the last place for its digit there. */
export interface HouseSingleStep<H = House> extends StepOf<"full-house" | "hidden-single"> {
  readonly house: H;
  /**
   * For a full house, its other eight cells. For a hidden single, filled cells that hold the digit
   * and see the house's other blanks. A blank that none sees lost the digit in an earlier step.
   */
  readonly blockers: readonly number[];
}

/** The placement is the last candidate of its cell. */
export interface NakedSingleStep extends StepOf<"naked-single"> {
  /** A filled peer for each other digit. A digit with none was eliminated in an earlier step. */
  readonly blockers: readonly number[];
}

/**
 * In the `base` houses, `digit` fits only where they cross the `cover` houses, which are as many.
 * So it leaves the rest of the cover houses. Pointing has a box as its base and a line as its
 * cover, and claiming the reverse. The fish have two, three or four lines of each.
 */
export interface FishStep<H = House>
  extends StepOf<"pointing" | "claiming" | "x-wing" | "swordfish" | "jellyfish"> {
  readonly digit: number;
  readonly base: readonly H[];
  readonly cover: readonly H[];
  /** If set, the eliminations leave `digit` one place in this house: the step's placement. */
  readonly singleIn: H | undefined;
}

/**
 * Naked: `cells` have no candidates but `digits`, which so leave the rest of `house`.
 * Hidden: `digits` fit nowhere in `house` but `cells`, which so lose their other candidates.
 */
export interface SubsetStep<H = House>
  extends StepOf<`${"naked" | "hidden"}-${"pair" | "triple" | "quad"}`> {
  readonly house: H;
  readonly cells: readonly number[];
  readonly digits: readonly number[];
  /** If set, the eliminations leave their digit one place in this house: the step's placement. */
  readonly singleIn: H | undefined;
}

/** A house of a turbot fish, with all its places for the digit: in the bridge, and out of it. */
export interface TurbotSide<H = House> {
  readonly house: H;
  readonly inner: readonly number[];
  readonly outer: readonly number[];
}

/**
 * Both `sides` need `digit`, and `bridge` has it only once. So it is in an `outer` cell, and
 * leaves every cell that sees them all. As a chain: outer, inner, the other inner, the other
 * outer. Each list has one cell, except in a grouped turbot fish.
 */
export interface TurbotStep<H = House>
  extends StepOf<"skyscraper" | "kite" | "turbot-fish" | "grouped-turbot-fish"> {
  readonly digit: number;
  readonly bridge: H;
  readonly sides: readonly [TurbotSide<H>, TurbotSide<H>];
}

/**
 * The pivots and pincers, three to five cells, have as many digits among them. One of them holds
 * `digit`, which so leaves every cell that sees all its places in the pattern. For either `pair`
 * is `digit`; or it is `link`, and the other cells, all in `house`, must use every digit but that.
 *
 * An XY-Wing or XYZ-Wing has one pivot and two pincers, and is simpler to tell from the pivot:
 * it is `digit` itself (XYZ-Wing only), or it turns one of the pincers into `digit`.
 */
export interface WingStep<H = House>
  extends StepOf<"xy-wing" | "xyz-wing" | "wxyz-wing" | "vwxyz-wing"> {
  readonly digit: number;
  readonly link: number;
  /** The pincer outside `house`. Its candidates are `digit` and `link`. */
  readonly pair: number;
  readonly house: H;
  /** The pattern's cells in `house` that have `link`. They all see `pair`. */
  readonly pivots: readonly number[];
  /** The pattern's other cells. */
  readonly pincers: readonly number[];
}

/**
 * Both `pincers` have only `digit` and `link`. Were both `link`, `house` would have no place for
 * it. So one is `digit`, which leaves every cell that sees both.
 */
export interface WWingStep<H = House> extends StepOf<"w-wing"> {
  readonly digit: number;
  readonly link: number;
  readonly pincers: readonly [number, number];
  readonly house: H;
  /** The two places for `link` in `house`. Each sees the pincer with the same index. */
  readonly bridge: readonly [number, number];
}

/** What follows from one of the `extras` being true. Known as types 1 to 4, in this order. */
export type Escape<H = House> =
  /** The extras are all in one cell, which loses its other candidates. */
  | { readonly kind: "one-cell" }
  /** The extras are all one digit, which leaves every cell that sees them all. */
  | { readonly kind: "one-digit" }
  /** The true extra and `cells` use up `digits`, which leave the rest of `house`. */
  | {
      readonly kind: "subset";
      readonly house: H;
      readonly cells: readonly number[];
      readonly digits: readonly number[];
    }
  /**
   * Two cells have extras, and are the only places for `digit` in `house`. One is `digit` and the
   * other an extra, so both lose their other candidate in the pattern.
   */
  | { readonly kind: "locked-digit"; readonly house: H; readonly digit: number };

/**
 * `pattern` gives some cells two candidates each, and has a digit twice in a house or not at all.
 * If those cells had no other candidates, they could all be switched to give a second solution.
 * So one of `extras` is true. A rectangle has 4 cells, a loop 6 to 10, and BUG all the blanks.
 */
export interface UniquenessStep<H = House>
  extends StepOf<"unique-rectangle" | "unique-loop" | "bug"> {
  /** The other candidates of the pattern's cells. */
  readonly extras: readonly Candidate[];
  readonly escape: Escape<H>;
}

/** That a candidate is true (on) or false (off). */
export interface Claim extends Candidate {
  readonly on: boolean;
}

/** A cell, which holds exactly one digit, or a house, which holds each digit exactly once. */
export type Reason<H = House> =
  { readonly kind: "cell"; readonly cell: number } | { readonly kind: "house"; readonly house: H };

/**
 * One inference. From on to off: the two share the cell, or share a digit in the house.
 * From off to on: `to` is the last candidate of the cell, or the digit's last place in the house.
 */
export interface Link<H = House> {
  readonly from: Claim;
  /** Further premises, all off and all within `reason`. Only Nishio and dynamic chains have any. */
  readonly also: readonly Claim[];
  readonly to: Claim;
  readonly reason: Reason<H>;
}

/**
 * Each link starts where the last ended, and the first starts from an off. There are two forms.
 * - Open: the last link ends in an on. So the first or the last candidate is true, and the
 *   eliminations clash with both.
 * - Loop: the last link ends in the first claim. So every link has one true end, and each
 *   elimination clashes with both ends of a link from on to off.
 */
export interface ChainStep<H = House> extends StepOf<"x-chain" | "xy-chain" | "alternating-chain"> {
  readonly links: readonly Link<H>[];
  readonly isLoop: boolean;
}

/** What follows if `assumption` is true. */
export interface Branch<H = House> {
  readonly assumption: Candidate;
  /** Every premise is the assumption or the `to` of an earlier link. Never empty. */
  readonly links: readonly Link<H>[];
}

/** The branch makes `conflict` both on and off, so its assumption is the elimination. */
export interface ContradictionStep<H = House> extends StepOf<"nishio" | "dynamic-forcing-chain"> {
  readonly branch: Branch<H>;
  /** It may be the assumption itself. */
  readonly conflict: Candidate;
}

/**
 * There is a branch for each candidate of a cell, or each place for one digit in a house. The last
 * link of every branch ends in the same claim: the step's one placement or elimination.
 */
export interface ForcingStep<H = House>
  extends StepOf<`${"" | "dynamic-"}${"cell" | "house"}-forcing-chain`> {
  readonly source: Reason<H>;
  readonly branches: readonly Branch<H>[];
}

/** No technique applies. The placement is right, but it was found by search. */
export type TrialStep = StepOf<"trial">;

export type Step<H = House> =
  | HouseSingleStep<H>
  | NakedSingleStep
  | FishStep<H>
  | SubsetStep<H>
  | TurbotStep<H>
  | WingStep<H>
  | WWingStep<H>
  | UniquenessStep<H>
  | ChainStep<H>
  | ContradictionStep<H>
  | ForcingStep<H>
  | TrialStep;

export type Technique = Step["technique"];
