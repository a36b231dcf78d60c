/** Finds the rows, or the columns, that grids take up among a spreadsheet's empty ones. */

/**
 * The indices of each grid's nine rows, such that the grids hold all that is not empty. It is
 * "ambiguous" if there is more than one way, and "impossible" if there is none.
 */
export function tile(isEmpty: readonly boolean[]): number[][] | "ambiguous" | "impossible" {
  const nineFrom = (start: number): number[] => Array.from({ length: 9 }, (_, at) => start + at);
  if (isEmpty.length === 9) return [nineFrom(0)];
  const divided = betweenDividers(isEmpty);
  const late = latestStarts(isEmpty);
  const early = latestStarts([...isEmpty].reverse())?.reverse();
  if (!late || !early) return divided ? [divided] : "impossible";
  const isFixed = late.every((start, index) => start + 9 + (early[index] ?? 0) === isEmpty.length);
  return isFixed && !divided ? late.map(nineFrom) : "ambiguous";
}

/** The indices of nine rows, if there are just those and a divider between or round each three. */
export function betweenDividers(mayDivide: readonly boolean[]): number[] | undefined {
  if (mayDivide.length !== 11 && mayDivide.length !== 13) return undefined;
  const dividers = mayDivide.length === 11 ? [3, 7] : [0, 4, 8, 12];
  if (!dividers.every((index) => mayDivide[index])) return undefined;
  return [...mayDivide.keys()].filter((index) => !dividers.includes(index));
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
