/**
 * What kind of Sudoku a puzzle is. Rows and columns hold each digit once. So do boxes, unless
 * `regions` replace them. All geometry is derived from this one value.
 *
 * The package takes only whole rules. On the page they may be half drawn: a cell's region may be
 * `NONE`, a region of any size, a cage's sum 0 or impossible, and a killer's list of cages empty.
 */
export interface Rules {
  /** The number of rows, of columns and of digits: 4, 6, 8, 9, 12 or 16. */
  readonly size: number;
  /** Each cell's region, from 0. */
  readonly regions?: readonly number[] | undefined;
  /** Whether both long diagonals hold each digit once. */
  readonly diagonals?: boolean | undefined;
  /** Whether Windoku's four shaded boxes hold each digit once. Only for size 9. */
  readonly windows?: boolean | undefined;
  /** They may not overlap, and need not cover the grid. */
  readonly cages?: readonly Cage[] | undefined;
}

/** Cells whose digits differ and add up to `sum`. They need not touch. */
export interface Cage {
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
