/** What the readers of variants share: the shape of a find, and making rules from their parts. */
import type { Cage, Rules } from "../../puzzle/rules.js";
import type { Play } from "../findings.js";
import type { Cause } from "../problem.js";

export interface Variant {
  readonly rules: Rules;
  readonly givens: Uint8Array;
}

/** A stretch of text, and the puzzle in it as it was written, not yet checked; or why there is none. */
export interface Find {
  readonly at: number;
  readonly end: number;
  readonly reading: { readonly rules: Rules; readonly givens: ArrayLike<number> } | Cause;
  readonly play?: Play;
}

/** Yields, in order, the puzzles that a text holds in one form. */
export type VariantFormat = (text: string) => Iterable<Find>;

export const BAD_RULES: Cause = { kind: "badRules" };

export const upTo = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** Numbers groups from 0 as they first appear, whatever each cell calls its group. */
export function numbered<Name>(names: readonly Name[]): number[] {
  const distinct = [...new Set(names)];
  return names.map((name) => distinct.indexOf(name));
}

/** A cage for each group, with the sum that one of its cells has. A group with no sum is no cage. */
export function cagesOf(groups: readonly number[], sums: readonly number[]): Cage[] {
  return [...new Set(groups)].flatMap((group) => {
    const cells = upTo(groups.length).filter((cell) => groups[cell] === group);
    const sum = Math.max(...cells.map((cell) => sums[cell] ?? 0));
    return sum > 0 ? { sum, cells } : [];
  });
}

/** Boxes of this width, as regions, unless they are the usual ones, never taller than wide. */
export function boxesOf(size: number, width: number): Pick<Rules, "regions"> {
  const usual = upTo(size + 1).find((each) => size % each === 0 && each * each >= size);
  if (width === usual) return {};
  const band = (cell: number): number => Math.floor(cell / size / (size / width));
  const name = (cell: number): string => `${band(cell)} ${Math.floor((cell % size) / width)}`;
  return { regions: numbered(upTo(size * size).map(name)) };
}
