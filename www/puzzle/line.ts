/** A classic grid as 81 characters: the form of attributes, links and storage. */
import { digitValue } from "./digits.js";
import { geometryOf } from "./geometry.js";
import { CLASSIC } from "./rules.js";

export type LineProblem =
  | { readonly kind: "character"; readonly position: number; readonly character: string }
  | { readonly kind: "length"; readonly count: number }
  | { readonly kind: "row"; readonly row: number; readonly count: number }
  | { readonly kind: "spacing" };

/** A larger grid's digits go on from 9 as letters, so that each cell is still one character. */
export function toLine(grid: Uint8Array): string {
  return Array.from(grid, (digit) => (digit ? digit.toString(36).toUpperCase() : ".")).join("");
}

/**
 * Reads 81 cells with `0` or `.` for a blank, in one run or evenly spaced.
 * Positions and rows in a problem count from 1.
 */
export function fromLine(text: string): Uint8Array | LineProblem {
  const { size, cellCount } = geometryOf(CLASSIC);
  const rows = text
    .split(/[\r\n]+/)
    .map((row) => row.replace(/\s+/g, ""))
    .filter(Boolean);
  const cells = rows.join("");
  const stray = /[^\p{Nd}.]/u.exec(cells);
  if (stray) return { kind: "character", position: stray.index + 1, character: stray[0] };

  // A spreadsheet's empty cells are nothing but tabs, so skipping them would lose cells.
  if (/\S\t/.test(text.trim())) return { kind: "spacing" };
  const lengths = rows.map((row) => [...row].length);
  // A short row and a long one add up to 81, and would shift every cell between them.
  const ragged = rows.length === size ? lengths.findIndex((length) => length !== size) : -1;
  if (ragged >= 0) return { kind: "row", row: ragged + 1, count: lengths[ragged] ?? 0 };
  const count = lengths.reduce((sum, length) => sum + length, 0);
  if (count !== cellCount) return { kind: "length", count };
  // Nor may an id, a rating or a number such as 10 make up for missing cells.
  const groups = text
    .trim()
    .split(/\s+/)
    .map((group) => [...group].length);
  if (new Set(groups).size > 1 || new Set(lengths).size > 1) return { kind: "spacing" };
  return Uint8Array.from(cells, (character) => digitValue(character) ?? 0);
}
