/** In a spreadsheet, an empty row or column may be nine blanks, or a margin round the grid. */

/** The first and the last row of a grid in a sheet. */
export interface Margins {
  readonly edges: readonly [Edge, Edge];
  /** Whether only empty rows part it from other grids. */
  readonly isUntitled: boolean;
  /** Whether the line after its rows is a row of the same sheet, such as the next title. */
  readonly hasTitleBelow?: boolean;
}

export interface Edge {
  readonly isEmpty: boolean;
  /** How many empty rows beyond it belong to no grid. */
  readonly margin: number;
}

/**
 * The indices of each grid's nine rows, or columns, such that the grids hold all that is not
 * empty. It is "unclear" if there is more than one way, and `undefined` if there is none.
 */
export function tile(isEmpty: readonly boolean[]): number[][] | "unclear" | undefined {
  const nineFrom = (start: number): number[] => Array.from({ length: 9 }, (_, at) => start + at);
  if (isEmpty.length === 9) return [nineFrom(0)];
  const divided = betweenDividers(isEmpty);
  const late = latestStarts(isEmpty);
  const early = latestStarts([...isEmpty].reverse())?.reverse();
  if (!late || !early) return divided;
  const isFixed = late.every((start, index) => start + 9 + (early[index] ?? 0) === isEmpty.length);
  return isFixed && !divided ? late.map(nineFrom) : "unclear";
}

/** One grid, if there are just its nine rows and a divider between or round each three. */
export function betweenDividers(mayDivide: readonly boolean[]): number[][] | undefined {
  const dividers = { 11: [3, 7], 13: [0, 4, 8, 12] }[mayDivide.length];
  if (!dividers?.every((index) => mayDivide[index])) return undefined;
  return [[...mayDivide.keys()].filter((index) => !dividers.includes(index))];
}

function latestStarts(isEmpty: readonly boolean[]): number[] | undefined {
  const starts: number[] = [];
  for (let at = isEmpty.indexOf(false); at !== -1; at = isEmpty.indexOf(false, at + 9)) {
    starts.push(at);
  }
  // A grid that passes the end slides back, and pushes those before it.
  let limit = isEmpty.length;
  for (let index = starts.length - 1; index >= 0; index--) {
    limit = Math.min(starts[index] as number, limit - 9);
    starts[index] = limit;
  }
  return limit >= 0 ? starts : undefined;
}

/**
 * The grids that may have taken an empty row of their margin to make up for a lost one. The other
 * grids show how wide the margin is. If none does, an empty row above a title is a spacer.
 */
export function shortOfARow(grids: ReadonlyMap<number, Margins>): number[] {
  const all = [...grids];
  return ([0, 1] as const).flatMap((side) => {
    const outermost = all.at(-side)?.[1];
    const usual = all.reduce((least, [, grid]) => {
      const { isEmpty, margin } = grid.edges[side];
      return isEmpty || (grid === outermost && margin === 0) ? least : Math.min(least, margin);
    }, Infinity);
    const isShort = ([, grid]: [number, Margins]): boolean => {
      const { isEmpty, margin } = grid.edges[side];
      if (!isEmpty || (grid === outermost && grid.isUntitled)) return false;
      if (usual < Infinity) return margin < usual;
      return side === 1 && margin === 0 && grid !== outermost && grid.hasTitleBelow === true;
    };
    return all.filter(isShort).map(([index]) => index);
  });
}
