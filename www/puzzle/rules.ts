/** What kind of Sudoku a puzzle is. All geometry is derived from this one value. */
export interface Rules {
  /** The number of rows, of columns and of digits. */
  readonly size: number;
}

export const CLASSIC: Rules = { size: 9 };

export function sameRules(a: Rules, b: Rules): boolean {
  return a.size === b.size;
}
