/**
 * What kind of Sudoku a puzzle is. All geometry is derived from this one value.
 *
 * It has the shape that `ninefold/variants` takes, but may be half drawn: a cell may have no
 * region yet, a region may be of any size, and a cage may have no sum, or an impossible one.
 */
export interface Rules {
  /** The number of rows, of columns and of digits: one of `SIZES`. */
  readonly size: number;
  /** Each cell's region, from 0, or `NONE`. They replace the boxes. */
  readonly regions?: readonly number[] | undefined;
  readonly diagonals?: boolean | undefined;
  /** Windoku's four shaded boxes. Only for size 9. */
  readonly windows?: boolean | undefined;
  /** They never overlap. An empty list is a killer whose cages are yet to be drawn. */
  readonly cages?: readonly Cage[] | undefined;
}

export interface Cage {
  /** 0 until it is typed. */
  readonly sum: number;
  readonly cells: readonly number[];
}

export const SIZES: readonly number[] = [4, 6, 8, 9, 12, 16];

/** The region, window or cage of a cell that is in none. */
export const NONE = -1;

export const CLASSIC: Rules = { size: 9 };

const keys = new WeakMap<Rules, string>();

/**
 * The same text for the same rules, however their regions are numbered and their cages ordered.
 * Saved games are looked up by it, so it must not change.
 */
export function rulesKey(rules: Rules): string {
  const { size, regions, diagonals, windows, cages } = rules;
  const key =
    keys.get(rules) ??
    JSON.stringify([
      size,
      regions?.map((region) => (region === NONE ? NONE : regions.indexOf(region))),
      Boolean(diagonals),
      Boolean(windows),
      cages?.map(({ sum, cells }) => `${sum}:${[...cells].sort()}`).sort(),
    ]);
  keys.set(rules, key);
  return key;
}

export const sameRules = (a: Rules, b: Rules): boolean => rulesKey(a) === rulesKey(b);

export const isClassic = (rules: Rules): boolean => sameRules(rules, CLASSIC);
