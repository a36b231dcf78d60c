/** What counts as a cell, and what a reader makes of the cells it finds. */
import type { Fault } from "./problem.js";

export type Cells = readonly number[] | Uint8Array;

/** The values of a row or a grid, or the reason that there are none. */
export type Reading = number[] | Fault;

/** Some text, and its offset in the text around it. */
export interface Source {
  readonly at: number;
  readonly text: string;
}

export function isFault(reading: Cells | Fault): reading is Fault {
  return "kind" in reading;
}

/** Matches a character that is neither a digit nor a symbol for a blank. */
export const NOT_A_CELL = /[^\d._*xX?-]/;
const BLANK = /^(?:[._*x?-]?|-1(?:\.0*)?|null|none|nil|nothing|undefined|nan?|<na>|missing)$/i;
/** A digit as programs write it: 5, 5.0, 5.00e+00, 5u8, 5L. */
const NUMBER = /^\d(?:\.0+|(?:\.0*)?e[+-]?0+|_?[ui](?:8|16|32|64|size)|L)?$/i;

/** The value of a field that holds one cell, or `undefined`. An empty field is a blank. */
export function cellValue(field: string): number | undefined {
  const digit = field.charCodeAt(0) - 48;
  if (digit >= 0 && digit <= 9) return field.length === 1 || NUMBER.test(field) ? digit : undefined;
  return field === "." || BLANK.test(field) ? 0 : undefined;
}

export const isCell = (field: string): boolean => cellValue(field) !== undefined;

/** NumPy prints 5.0 as "5.". Only where every digit has one is the point not a blank. */
export function withoutPoints(fields: string[]): string[] {
  const allFloats = fields.every((field) => /^(?:-?\d\.|nan)$/.test(field));
  return allFloats ? fields.map((field) => field.replace(".", "")) : fields;
}

/** Reads a whole puzzle, or the row of that number. A string has a cell in each character. */
export function readCells(fields: ArrayLike<string>, source: Source, row?: number): Reading {
  const values: number[] = [];
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] as string;
    const value = cellValue(field);
    if (value === undefined) {
      const at = source.at + Math.max(0, source.text.indexOf(field));
      return { kind: row ? "rowCell" : "puzzleCell", row, text: excerpt(field), at };
    }
    if (index < 81) values.push(value);
  }
  if (fields.length === (row ? 9 : 81)) return values;
  const kind = row ? "rowLength" : "puzzleLength";
  return { kind, row, count: fields.length, at: startOf(source) };
}

/** Reads a grid from the fields of its rows. */
export function readRows(rows: readonly (Source & { fields: ArrayLike<string> })[]): Reading {
  if (rows.length !== 9) return { kind: "rowCount", count: rows.length, at: rows[0]?.at ?? 0 };
  const readings = rows.map((row, index) => readCells(row.fields, row, index + 1));
  return readings.find(isFault) ?? ([] as number[]).concat(...(readings as number[][]));
}

/** Whether the numbers of nine rows, written end to end, all differ but do not count up. */
export const isShuffled = (order: string): boolean =>
  new Set(order).size === 9 && !"0123456789".includes(order.slice(0, 9));

export function startOf({ at, text }: Source): number {
  return at + Math.max(0, text.search(/[^ ]/));
}

export function excerpt(text: string): string {
  return text.length > 20 ? `${text.slice(0, 20)}…` : text;
}

/** The mask of pencil marks for the digits in a text. */
export function maskOf(text: string): number {
  return (text.match(/[1-9]/g) ?? []).reduce((mask, digit) => mask | (1 << (+digit - 1)), 0);
}

/** Whether a digit stands twice in a house. The grid may be only its first cells. */
export function hasClash(grid: Cells): boolean {
  const seen = new Uint16Array(27);
  return grid.some((digit, cell) => {
    const [row, column, bit] = [Math.floor(cell / 9), cell % 9, (1 << digit) & ~1];
    return [row, 9 + column, 18 + row - (row % 3) + Math.floor(column / 3)].some((house) => {
      const digits = seen[house] ?? 0;
      seen[house] = digits | bit;
      return digits & bit;
    });
  });
}

/** Whether the digits make no sense as cells, but do as the row, column and digit of 27 givens. */
export function isTriples(digits: Cells): boolean {
  for (let at = 2; at < 81; at += 3) if (!digits[at]) return false;
  if (!hasClash(digits)) return false;
  const first = digits.includes(0) ? 0 : 1;
  const grid = new Uint8Array(81);
  for (let at = 0; at < 81; at += 3) {
    const [row = 0, column = 0, digit = 0] = digits.slice(at, at + 3);
    grid[(row - first) * 9 + column - first] = digit;
  }
  return grid.filter(Boolean).length === 27 && !hasClash(grid);
}

/** Nine regions of nine cells. Each hangs together, so it has at least eight inner edges. */
export function isRegionMap(cells: Cells): boolean {
  let edges = 0;
  for (let cell = 0; cell < 81; cell++) {
    if (cell % 9 < 8 && cells[cell] === cells[cell + 1]) edges++;
    if (cells[cell] === cells[cell + 9]) edges++;
  }
  const sorted = edges >= 72 ? [...cells].sort() : undefined;
  return sorted?.every((value, at) => (value === sorted[at + 1]) === at % 9 < 8) ?? false;
}
