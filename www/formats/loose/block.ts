/** Works out which of a run of rows make up which grid, and which are rules, titles or labels. */
import { hasClash, isFault, NOT_A_CELL, type Reading, readCells, startOf } from "../cells.js";
import type { Claim } from "../passage.js";
import { hasEmptyField, readGrid } from "./columns.js";
import { betweenDividers, type Edge, type Margins, tile } from "./margins.js";
import { cellsOf, isSoundRow, type Row, wordsOf } from "./row.js";

type Found = Omit<Claim, "reading"> & { readonly reading: Reading; readonly margins?: Margins };

/** An id, a count, a size, a date, a time or a rating. */
const NUMBER = /^ *\d{1,13}(?:(?:[.:/x -] ?| x )\d{1,4}|,\d{3}){0,5}[.:]? *$/;
/** A number between ornaments, or a few ornaments alone. */
const ORNAMENT = /^ *(?:([-*|]{1,3}) ?\d{1,4} ?\1|[.*x? ]{1,5}) *$/;
/** A dash before a 1 may be the -1 that programs use for a blank. */
const BLANK_SYMBOL = /[0._*x?]|-(?!1[\s,;])/gi;

const lengthOf = (row: Row): number => cellsOf(row.text).length;
const isTitle = (row: Row): boolean =>
  (NUMBER.test(row.text) || ORNAMENT.test(row.text)) && lengthOf(row) !== 9;

/** Too little to be sure that it was meant as part of a puzzle. The audit judges it. */
function isScrap(row: Row): boolean {
  if (row.label && /\d/.test(row.label) && !NUMBER.test(row.text)) return false;
  if (row.kind !== "cells" || NUMBER.test(row.text) || !/\d/.test(row.text)) return true;
  const cells = cellsOf(row.text).join("");
  return !row.delimiter && (cells.length < 7 || (cells.length < 20 && NOT_A_CELL.test(cells)));
}

function found(rows: readonly Row[], reading: Reading): Found {
  const [first, last] = [rows[0] as Row, rows.at(-1) as Row];
  return { at: first.at, end: last.at + last.text.length, reading };
}

const wrongCount = (rows: readonly Row[]): Found =>
  found(rows, { kind: "rowCount", count: rows.length, at: startOf(rows[0] as Row) });

export function readBlock(block: Row[]): Found[] {
  return splitAtGaps(withoutRules(block)).flatMap((rows) => {
    const [first] = rows as [Row];
    const isSquare = rows.length > 3 && rows.every((row) => lengthOf(row) === rows.length);
    if (isSquare && rows.length !== 9) return wrongCount(rows);
    // Several short rows with blanks in them are a grid of some other size.
    const short = rows.filter(
      (row) => /\d/.test(row.text) && /[0.]/.test(row.text) && lengthOf(row) > 3,
    );
    const isSure =
      rows.length > 5 ||
      short.length > 2 ||
      (rows.length > 1 && rows.some(({ text }) => isSoundRow(text)));
    if (!isSure && rows.every(isScrap)) return [];
    if (rows.length === 1 && !first.delimiter && lengthOf(first) > 9) {
      return found(rows, readCells(cellsOf(first.text), first));
    }
    const column = rows.length === 81 && rows.flatMap((row) => cellsOf(row.text));
    if (column && column.length === 81) return found(rows, readCells(column, first));
    const kept = withoutTitles(rows);
    const texts = rows.map(({ text }) => text.trim());
    if (kept.length === 0) return found(rows, readCells(texts, first));
    return kept[0]?.kind === "counting" ? readUnderHeader(kept) : readGrids(kept);
  });
}

/** Drops the lines that only look like rows of blanks, going by how the grid writes a blank. */
function withoutRules(rows: Row[]): Row[] {
  const filled = rows.filter((row) => row.kind === "cells" || row.kind === "counting");
  if (filled.length === rows.length) return rows;
  if (filled.length === 0) return rows.length === 9 ? rows : [];
  const body = filled.filter((row) => row.kind === "cells" && !isTitle(row));
  const symbols = new Set(body.flatMap((row) => row.text.match(BLANK_SYMBOL) ?? []));
  const delimiter = filled.find((row) => row.delimiter)?.delimiter;
  const isBoxed = !delimiter && filled.some((row) => row.text.includes("|"));
  const blanksAreGaps = symbols.size === 0 || hasEmptyField(filled, delimiter);
  const isRow = (row: Row): boolean => {
    if (row.kind === "strokes") return symbols.has(row.text.replace(/[^_*-]/g, "").charAt(0));
    return row.kind !== "empty" || (blanksAreGaps && (isBoxed || row.delimiter === delimiter));
  };
  // A gap above a dropped line is a gap above the row that follows.
  let afterGap = false;
  return rows.flatMap((row) => {
    const kept = { ...row, afterGap: afterGap || row.afterGap };
    afterGap = kept.afterGap && !isRow(row);
    return isRow(row) ? kept : [];
  });
}

/** A blank line ends a grid, unless such lines part all of its bands or all of its rows. */
function splitAtGaps(rows: Row[]): Row[][] {
  const paragraphs: Row[][] = [];
  for (const row of rows) {
    if (row.afterGap || paragraphs.length === 0) paragraphs.push([]);
    paragraphs.at(-1)?.push(row);
  }
  const isHeading = (row?: Row): boolean => !!row && (row.kind === "counting" || isTitle(row));
  // Pieces that add up to one grid were parted by accident, unless one is a number on its own.
  const hasNumber = paragraphs.some(
    ([row, next]) => !next && (isHeading(row) || NUMBER.test(row?.text ?? "")),
  );
  const isOneGrid = rows.length >= 9 && rows.filter((row) => row.kind !== "empty").length <= 9;
  // A whole grid with empty edge rows must not slide down to take in the stump of the next.
  const filled = paragraphs.filter((each) => each.some((row) => row.kind !== "empty"));
  const hasStump = filled.length > 1 && filled.some(({ length }) => length === 9);
  if (isOneGrid && !hasNumber && !hasStump) return [rows];

  const groups: Row[][] = [];
  let size = 0;
  for (const paragraph of paragraphs) {
    if (paragraph.length === size && (size === 1 || size === 3)) groups.at(-1)?.push(...paragraph);
    else {
      groups.push(paragraph);
      size = paragraph.length === 4 && isHeading(paragraph[0]) ? 3 : paragraph.length;
    }
  }
  return groups;
}

/** Drops the numbers that stand above or below whole grids. */
function withoutTitles(rows: Row[]): Row[] {
  // Nine digits are an id only if the grid's own rows are written some other way.
  const isSpaced = rows.filter((row) => wordsOf(row.text).length > 2).length * 2 > rows.length;
  const withZeros = rows.filter((row) => row.text.includes("0"));
  const isDotted = withZeros.length === 1 && rows.some((row) => /[._*x-]/i.test(row.text));
  const isId = (row: Row): boolean =>
    /^ *\d{9} *$/.test(row.text) && (isSpaced || (isDotted && row === withZeros[0]));
  const kept: Row[] = [];
  for (const row of rows) {
    const isBetween = kept.length % 9 === 0 || (kept.length === 10 && kept[0]?.kind === "counting");
    if (!isBetween || !(isTitle(row) || isId(row)) || row.label) kept.push(row);
  }
  // If the count comes out whole only with them, they may be rows, cut short.
  const mayBeRows = rows.length % 9 === 0 && kept.length % 9 !== 0;
  return mayBeRows && !isSpaced && !rows.some(isId) ? rows : kept;
}

/** Where a first row that counts up fits both ways, a clash below it shows that it is labels. */
function readUnderHeader(rows: Row[]): Found[] {
  const asLabels = readGrids(rows.filter((row, at) => row.kind !== "counting" || at % 10 !== 0));
  if (rows.length === 11 && rows[10]?.kind === "counting") return asLabels;
  const asCells = readGrids(rows);
  const grid = asCells[0]?.reading ?? [];
  if (isFault(grid)) return rows.length === 9 ? asCells : asLabels;
  const unclear = [found(rows, { kind: "rowOrLabels", at: startOf(rows[0] as Row) })];
  if (!asLabels.some(({ reading }) => isFault(reading))) return hasClash(grid) ? asLabels : unclear;
  const repeats = grid.slice(9).flatMap((digit, cell) => (digit ? digit === grid[cell % 9] : []));
  return repeats.length <= 40 && repeats.filter(Boolean).length > 1 ? unclear : asCells;
}

/** One reading for each grid, or one fault for them all. */
function readGrids(rows: Row[]): Found[] {
  const [first] = rows;
  if (!first) return [];
  const isEmpty = rows.map((row) => row.kind === "empty");
  const grids = betweenDividers(rows.map((row) => row.kind === "strokes")) ?? tile(isEmpty);
  if (grids === "unclear") return [found(rows, { kind: "unclearRows", at: first.at })];
  if (!grids) return [wrongCount(rows)];
  return grids.map((indices, index) => {
    const own = indices.map((at) => rows[at] as Row);
    const edge = (at = 0, beyond: number): Edge => ({
      isEmpty: isEmpty[at] === true,
      margin: Math.abs(at - beyond) - 1,
    });
    const above = edge(indices[0], grids[index - 1]?.[8] ?? -1);
    const below = edge(indices[8], grids[index + 1]?.[0] ?? rows.length);
    const margins = { edges: [above, below], isUntitled: grids.length > 1 } as const;
    const { reading, play } = readGrid(own);
    return { ...found(own, reading), play, margins: first.delimiter ? margins : undefined };
  });
}
