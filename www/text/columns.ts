/** Cuts the nine rows of one grid into cells: by words, by a delimiter or by position. */
import {
  type Fault,
  fieldValue,
  isFault,
  joinRows,
  NOT_A_CELL,
  notACell,
  type Reading,
  readFields,
  runValues,
  startOf,
  withoutPoints,
  wrongSize,
} from "./cells.js";
import { delimiterOf, type Row, wordsOf } from "./rows.js";
import { tile } from "./tiling.js";

/** Candidates, perhaps with the mark that a forum post uses to point at them. */
const PENCIL_MARKS = /^[a-z*#@]?(?!.*(\d).*\1)[1-9]{2,9}[a-z*#@]?$/i;
/** Fewer unsolved cells than this are more likely typos in a full grid. */
const FEWEST_PENCILLED = 4;

/** Where the three cells of a box stand between two bars, by the distance between the bars. */
const BOX_OFFSETS: Readonly<Record<number, readonly (readonly number[])[]>> = {
  3: [[0, 1, 2]],
  5: [[0, 2, 4]],
  6: [
    [0, 2, 4],
    [1, 3, 5],
  ],
  7: [[1, 3, 5]],
  9: [[1, 4, 7]],
  11: [[1, 5, 9]],
};

export function readColumns(rows: readonly Row[]): Reading {
  const words = rows.map((row) => withoutPoints(wordsOf(row.text)));
  const delimiter = rows.map((row) => delimiterOf(row.text)).find(Boolean);
  if (delimiter && hasEmptyField(rows, delimiter)) return readTable(rows, delimiter);
  const byWords = readWords(rows, words);
  if (!isFault(byWords) || words.some((row) => row.some(hasBlankSymbol))) return byWords;
  // No symbol stands for a blank, so blanks can only be gaps.
  if (delimiter) return readTable(rows, delimiter);
  return readBoxes(rows) ?? byWords;
}

function hasBlankSymbol(word: string): boolean {
  return fieldValue(word) === 0 || /[0._*x?-]/i.test(word);
}

/** Whether some field between two cells is empty. One at the end may be a trailing comma. */
export function hasEmptyField(rows: readonly Row[], delimiter: string): boolean {
  return rows.some(({ text }) => {
    const fields = text.split(delimiter).map((field) => field.trim());
    return fields.slice(fields.findIndex(Boolean), fields.findLastIndex(Boolean) + 1).includes("");
  });
}

function rowName(index: number): string {
  return `row ${index + 1}`;
}

function readWords(rows: readonly Row[], words: readonly string[][]): Reading {
  const all = words.flat();
  const isPencilled =
    words.filter((row) => row.length === 9).length > 4 &&
    all.filter((word) => PENCIL_MARKS.test(word)).length >= FEWEST_PENCILLED &&
    !all.some((word) => fieldValue(word) === 0);
  const grid = joinRows(
    rows.map((row, index) => {
      const own = words[index] ?? [];
      if (!isPencilled) return readWordRow(own, rowName(index), row);
      const cells = own.map((word) => (PENCIL_MARKS.test(word) ? "" : word));
      return readFields(cells, 9, rowName(index), row);
    }),
  );
  return isFault(grid) ? grid : (oddEdge(rows, words) ?? grid);
}

/** A first or last line unlike the eight others may be an id, above or below a short grid. */
function oddEdge(rows: readonly Row[], words: readonly string[][]): Fault | undefined {
  const counts = words.map((row) => row.length);
  const odd = [0, 8].find((edge) => counts.filter((count) => count === counts[edge]).length === 1);
  if (odd === undefined || new Set(counts).size > 2) return undefined;
  return { at: startOf(rows[odd] as Row), cause: `${rowName(odd)} is not written like the others` };
}

/** Nine words of one cell, three of three, or one of nine. */
function readWordRow(words: string[], name: string, row: Row): Reading {
  if (words.length > 4) return readFields(words, 9, name, row);
  const joined = words.join("");
  const values = runValues(joined);
  if (!values) return notACell(NOT_A_CELL.exec(joined)?.[0] ?? "", name, row);
  if (values.length !== 9) return wrongSize(values.length, 9, name, row);
  const isEven = words.every((word) => word.length % 3 === 0);
  return isEven ? values : { at: startOf(row), cause: `the cells of ${name} are grouped unevenly` };
}

/** A spreadsheet or a ruled table, where an empty field is a blank. */
function readTable(rows: readonly Row[], delimiter: string): Reading {
  const table = rows.map((row) => row.text.split(delimiter).map((field) => field.trim()));
  const widths = table.map((fields) => fields.length);
  const width = [...widths].sort((a, b) => a - b)[4] ?? 0;
  const holds = (column: number, test: (field: string) => boolean): boolean =>
    table.some((fields) => test(fields[column] ?? ""));
  const isEmpty = (column: number): boolean => !holds(column, Boolean);

  let columns = [...Array(width).keys()];
  if (delimiter === "|") columns = withoutBorders(columns, rows, isEmpty);
  const notes = columns.findIndex(
    (column, index) =>
      index >= 9 &&
      holds(column, (field) => /\p{L}{2}/u.test(field)) &&
      !holds(column, (field) => field !== "" && fieldValue(field) !== undefined),
  );
  if (notes !== -1) columns = columns.slice(0, notes);

  const ragged = widths.findIndex((each) => each !== width);
  if (ragged !== -1) {
    const count = columns.length + (widths[ragged] ?? 0) - width;
    return wrongSize(count, columns.length, rowName(ragged), rows[ragged] as Row);
  }
  const grids = tile(columns.map(isEmpty));
  if (typeof grids === "string" || grids.length !== 1) {
    return columnFault(grids === "ambiguous", columns.length, rows[0] as Row);
  }
  const chosen = grids.flat().map((index) => columns[index] as number);
  return joinRows(
    rows.map((row, index) => {
      const fields = chosen.flatMap((column) => table[index]?.[column] ?? []);
      return readFields(fields, 9, rowName(index), row);
    }),
  );
}

/** Bars at the ends of every row are a frame, unless they are packed as tightly as commas. */
function withoutBorders(
  columns: number[],
  rows: readonly Row[],
  isEmpty: (column: number) => boolean,
): number[] {
  const isRuled = columns.length > 10 || rows.some((row) => row.text.trim().includes(" "));
  const hasLeft = isEmpty(0) && (isRuled || rows.every((row) => row.text.startsWith(" ")));
  const hasRight = hasLeft && isRuled && isEmpty(columns.length - 1);
  return columns.slice(hasLeft ? 1 : 0, hasRight ? -1 : undefined);
}

function columnFault(isAmbiguous: boolean, count: number, first: Row): Fault {
  if (!isAmbiguous) return wrongSize(count, 9, rowName(0), first);
  const cause = "its empty columns leave it unclear which nine columns are the grid";
  return { at: first.at, cause };
}

/** Three boxes between bars, with spaces for blanks. Every cell must stand in its own place. */
function readBoxes(rows: readonly Row[]): Reading | undefined {
  const parts = rows.map((row) => row.text.trimEnd().split("|"));
  const isFramed = parts.filter((row) => row.length === 5).length > 4;
  if (!isFramed && parts.filter((row) => row.length === 3).length < 5) return undefined;
  const width =
    parts.map((row) => row[isFramed ? 2 : 1]?.length ?? 0).sort((a, b) => a - b)[4] ?? 0;
  const readings = (BOX_OFFSETS[width] ?? []).map((offsets) =>
    joinRows(
      rows.map((row, index) => {
        const boxes = boxesOf(parts[index] ?? [], isFramed, width, offsets);
        const cause = `the cells of ${rowName(index)} do not line up with the columns`;
        if (!boxes) return { at: startOf(row), cause };
        const fields = boxes.flatMap((box) => offsets.map((offset) => box.charAt(offset).trim()));
        return readFields(fields, 9, rowName(index), row);
      }),
    ),
  );
  return readings.find((reading) => !isFault(reading)) ?? readings[0];
}

function boxesOf(
  parts: readonly string[],
  isFramed: boolean,
  width: number,
  offsets: readonly number[],
): string[] | undefined {
  if (parts.length !== (isFramed ? 5 : 3)) return undefined;
  const [left = "", middle = "", right = ""] = isFramed ? parts.slice(1) : parts;
  const isWhole = isFramed
    ? [left, right].every((box) => box.length === width) && `${parts[0]}${parts[4]}`.trim() === ""
    : left.length >= width - (offsets[0] ?? 0) && left.slice(0, -width).trim() === "";
  // Without a frame, the outer boxes are measured from the bars beside them.
  const boxes = [left.padStart(width).slice(-width), middle, right];
  const isAligned = boxes.every((box) =>
    [...box].every((character, offset) => character === " " || offsets.includes(offset)),
  );
  return isWhole && middle.length === width && isAligned ? boxes : undefined;
}
