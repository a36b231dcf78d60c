/** Cuts the nine rows of one grid into cells: by words, by a delimiter or by position. */
import {
  cellValue,
  hasClash,
  isCell,
  isFault,
  maskOf,
  type Reading,
  readRows,
  startOf,
} from "../cells.js";
import { wipe } from "../clean.js";
import type { Play } from "../findings.js";
import type { Fault } from "../problem.js";
import { within } from "./line.js";
import { tile } from "./margins.js";
import { cellsOf, type Row, wordsOf } from "./row.js";

const NUMBER_LABEL = /^[\s,;|]*?\**(\d)\**(?: *[,;\t]|(?=[ |:])|$)/;
/** Candidates, perhaps with the mark that a forum post uses to point at them. */
const PENCIL_MARKS = /^[a-z*#@]?(?!.*(\d).*\1)[1-9]{2,9}[a-z*#@]?$/i;
/** Fewer unsolved cells than this are more likely typos in a full grid. */
const FEWEST_PENCILLED = 4;
/** The three cells of a box between two bars, by the distance between the bars. */
const BOXES: Readonly<Record<number, readonly RegExp[]>> = {
  3: [/^(.)(.)(.)$/],
  5: [/^(.) (.) (.)$/],
  6: [/^(.) (.) (.) $/, /^ (.) (.) (.)$/],
  7: [/^ (.) (.) (.) $/],
  9: [/^ (.) {2}(.) {2}(.) $/],
  11: [/^ (.) {3}(.) {3}(.) $/],
};

const median = (numbers: number[]): number => numbers.sort((a, b) => a - b)[4] ?? 0;
const fieldsOf = ({ text }: Row, mark: string): string[] => text.split(mark).map((f) => f.trim());
const readTable = (rows: readonly Row[], table: readonly (readonly string[])[]): Reading =>
  readRows(rows.map((row, index) => ({ ...row, fields: table[index] ?? [] })));

/** Whether some field between two cells is empty. One at the end may be a trailing comma. */
export function hasEmptyField(rows: readonly Row[], delimiter: string | undefined): boolean {
  return !!delimiter && rows.some((row) => within(fieldsOf(row, delimiter), Boolean).includes(""));
}

/** Reads nine rows, which may have labels or pencil marks. */
export function readGrid(rows: readonly Row[]): { reading: Reading; play?: Play } {
  const misplaced = rows.find(({ label }, index) => {
    const above = rows[index - 1];
    return above && (label ?? above.label) && !((above.label ?? "~") < (label ?? ""));
  });
  if (misplaced) return { reading: { kind: "labelsOutOfOrder", at: misplaced.at } };

  const asCells = readColumns(rows);
  const numbers = rows.map((row) => NUMBER_LABEL.exec(row.text)?.[1]).join("");
  if (numbers !== "123456789" && numbers !== "012345678") return asCells;
  const isRepeated = rows.every((row, index) => row.text.trimEnd().endsWith(` ${numbers[index]}`));
  const unlabelled = rows.map((row) => {
    const text = row.text.replace(NUMBER_LABEL, wipe);
    return { ...row, text: isRepeated ? text.trimEnd().slice(0, -1) : text };
  });
  const asLabels = readColumns(unlabelled);
  if (isFault(asCells.reading)) return asLabels;
  if (isFault(asLabels.reading)) return asCells;
  const unclear = { kind: "columnOrLabels", at: startOf(rows[0] as Row) } as const;
  return hasClash(asCells.reading) ? asLabels : { reading: unclear };
}

function readColumns(rows: readonly Row[]): { reading: Reading; play?: Play } {
  const delimiter = rows.find((row) => row.delimiter)?.delimiter;
  if (delimiter && hasEmptyField(rows, delimiter)) return { reading: readSheet(rows, delimiter) };
  const words = rows.map((row) => wordsOf(row.text));
  const all = words.flat();
  const isMarks = (word: string): boolean => PENCIL_MARKS.test(word);
  if (
    median(words.map(({ length }) => length)) === 9 &&
    !all.some((word) => cellValue(word) === 0)
  ) {
    const marks = Uint16Array.from(all, (word) => (isMarks(word) ? maskOf(word) : 0));
    const count = marks.filter(Boolean).length;
    if (count === 81) return { reading: { kind: "marksOnly", at: startOf(rows[0] as Row) } };
    const givens = words.map((row) => row.map((word) => (isMarks(word) ? "" : word)));
    if (count >= FEWEST_PENCILLED) return { reading: readTable(rows, givens), play: { marks } };
  }
  const reading = readRows(rows.map((row) => ({ ...row, fields: cellsOf(row.text) })));
  if (!isFault(reading)) return { reading: oddRow(rows, words) ?? reading };
  if (all.some((word) => cellValue(word) === 0 || /[0._*x?-]/i.test(word))) return { reading };
  // No symbol stands for a blank, so blanks can only be gaps.
  return { reading: delimiter ? readSheet(rows, delimiter) : (readBoxes(rows) ?? reading) };
}

/** A row in uneven groups, or a first or last line unlike the others, which may be an id. */
function oddRow(rows: readonly Row[], words: readonly string[][]): Fault | undefined {
  const counts = words.map(({ length }) => length);
  const odd = words.findIndex((row, index) => {
    if (row.length < 9 && row.some(({ length }) => length % 3 !== 0)) return true;
    const isAlone = counts.filter((count) => count === row.length).length === 1;
    return index % 8 === 0 && isAlone && new Set(counts).size === 2;
  });
  return odd < 0 ? undefined : { kind: "rowUnlike", row: odd + 1, at: startOf(rows[odd] as Row) };
}

/** A spreadsheet or a ruled table, where an empty field is a blank. */
function readSheet(rows: readonly Row[], delimiter: string): Reading {
  const table = rows.map((row) => fieldsOf(row, delimiter));
  const width = median(table.map(({ length }) => length));
  const holds = (column: number, test: (field: string) => boolean): boolean =>
    table.some((fields) => test(fields[column] ?? ""));
  const isEmpty = (column: number): boolean => !holds(column, Boolean);

  let columns = [...Array(width).keys()];
  if (delimiter === "|" && isEmpty(0)) {
    // Bars at the ends of every row are a frame, unless they are packed as tightly as commas.
    const isRuled = width > 10 || rows.some((row) => row.text.trim().includes(" "));
    if (isRuled || rows.every((row) => row.text.startsWith(" "))) columns.shift();
    if (isRuled && isEmpty(width - 1)) columns.pop();
  }
  const isNotes = (column: number, index: number): boolean =>
    index >= 9 &&
    holds(column, (field) => /\p{L}{2}/u.test(field)) &&
    !holds(column, (field) => field !== "" && isCell(field));
  if (columns.some(isNotes)) columns = columns.slice(0, columns.findIndex(isNotes));

  const grids = tile(columns.map(isEmpty));
  if (grids === "unclear") return { kind: "unclearColumns", at: rows[0]?.at ?? 0 };
  const ragged = table.findIndex(({ length }) => length !== width);
  if (ragged !== -1 || grids?.length !== 1) {
    const row = Math.max(ragged, 0);
    const count = (grids?.length === 1 ? 9 : columns.length) + (table[row]?.length ?? 0) - width;
    return { kind: "rowLength", row: row + 1, count, at: startOf(rows[row] as Row) };
  }
  const chosen = grids.flat().map((index) => columns[index] as number);
  const cells = table.map((fields) => chosen.map((column) => fields[column] ?? ""));
  return readTable(rows, cells);
}

/** Three boxes between bars, with spaces for blanks. Every cell must stand in its own place. */
function readBoxes(rows: readonly Row[]): Reading | undefined {
  const parts = rows.map((row) => row.text.trimEnd().split("|"));
  const count = median(parts.map(({ length }) => length));
  if (count !== 3 && count !== 5) return undefined;
  const width = median(parts.map((row) => row[(count - 1) / 2]?.length ?? 0));
  const readings = (BOXES[width] ?? []).map((box): Reading => {
    const table = parts.map((row) => {
      const [left = "", middle = "", right = ""] = row;
      // Without a frame, the outer boxes are measured from the bars beside them.
      const lead = left.length < width ? " " : "";
      const unframed = [
        left.slice(0, -width),
        lead + left.slice(-width),
        middle,
        right.padEnd(width),
        "",
      ];
      const [before, ...boxes] = count === 5 ? row : unframed;
      const isWhole = row.length === count && !`${before}${boxes.pop()}`.trim();
      const cells = boxes.flatMap((text) => box.exec(text)?.slice(1) ?? []);
      return isWhole ? cells.map((cell) => cell.trim()) : [];
    });
    const row = table.findIndex(({ length }) => length !== 9);
    if (row < 0) return readTable(rows, table);
    return { kind: "rowMisaligned", row: row + 1, at: startOf(rows[row] as Row) };
  });
  return readings.find((reading) => !isFault(reading)) ?? readings[0];
}
