/**
 * Arrays in the source code of any language. Only the innermost pairs of brackets hold cells, so
 * no grammar is needed: a list of 81 cells or of nine strings is a puzzle, and so are nine
 * neighbouring lists of nine.
 */
import {
  isCell,
  isFault,
  isShuffled,
  NOT_A_CELL,
  type Reading,
  readCells,
  readRows,
  type Source,
  withoutPoints,
} from "../cells.js";
import type { Notation } from "../passage.js";

/** What stands inside one pair of brackets. */
interface List extends Source {
  readonly fields: string[];
}

/** Shorter ones are types and indices. The longest has each cell indented on its own line. */
const INNERMOST = /[[{(]([^[\]{}()]{3,8000})[\]})]/g;
const ITEM = /b?"[^"\n]*"|b?'[^'\n]*'|[^\s,;"']+|,(?=\s*,)/g;
const ROW_NAME = /(\d)["'\]]? ?[:=] ?.$/;
const WIDEST_GAP = 1000;
const MOST_ROWS = 1000;

export const arrays: Notation = {
  pattern: INNERMOST,
  claim({ 1: inner = "", index: at }, text) {
    const first = toList(inner, at + 1);
    const lists = isRow(first) ? rowsFrom(first, text) : [first];
    // Source code holds one or two short lists for many reasons. The audit judges those.
    if (isRow(first) && lists.length < 3) return undefined;
    const whole = holdsCells(first) ? readFlat : readStrings;
    const reading = isRow(first) ? readRows(lists) : whole(first);
    const end = endOf(lists.at(-1) as List);
    if (!reading) return undefined;
    if (isFault(reading)) {
      return { at, end, reading: reading.kind === "rowCount" ? { ...reading, at } : reading };
    }
    // A map's keys come in any order.
    const names = lists.map((list) => ROW_NAME.exec(text.slice(Math.max(0, list.at - 9), list.at)));
    const order = names.map((name) => name?.[1] ?? "").join("");
    if (isShuffled(order)) {
      return { at, end, reading: { kind: "labelsOutOfOrder", at } };
    }
    const uses = (item: string): boolean => lists.some(({ fields }) => fields.includes(item));
    const before = text.slice(Math.max(0, at - 60), at);
    const isByColumns =
      /\b(?:matrix|array|cbind)\([^()]*\bc$/.test(before) &&
      !/byrow *= *T|\bt\(matrix/.test(before + text.slice(end, end + 80));
    if (uses("-1") && uses("0")) return { at, end, reading: { kind: "countsFromZero", at } };
    return { at, end, reading: isByColumns ? { kind: "byColumns", at } : reading };
  },
};

function toList(text: string, at: number): List {
  // Three dots continue a line in MATLAB.
  const items = text.match(ITEM)?.filter((item) => item !== "...") ?? [];
  const fields = items.map((item) =>
    /["']$/.test(item) ? item.slice(item.search(/["']/) + 1, -1).replace(/^ $/, "") : item,
  );
  return { at, text, fields: withoutPoints(fields) };
}

const endOf = (list: List): number => list.at + list.text.length + 1;
const isRow = (list: List): boolean => list.fields.length < 20 && holdsCells(list);

function holdsCells({ fields }: List): boolean {
  const cells = fields.filter(isCell).length;
  return cells >= 5 && cells > fields.length * 0.6;
}

/** The lists that follow with only commas, constructors or row names between them. */
function rowsFrom(first: List, text: string): List[] {
  const rows = [first];
  const next = new RegExp(INNERMOST);
  while (rows.length < MOST_ROWS) {
    const from = endOf(rows.at(-1) as List);
    next.lastIndex = 0;
    const match = next.exec(text.slice(from, from + WIDEST_GAP));
    if (!match) break;
    const between = text.slice(from, from + match.index);
    const list = toList(match[1] ?? "", from + match.index + 1);
    // Sizes and indices hold on to a name: "new int[]", "[9]int", "board[3] =".
    const glue = between.replace(/(?<=[\w\]])\[\d?\]|\[\d?\](?=\w)|\(\)/g, "");
    const isApart =
      glue.replace(/\s/g, "").length >= 60 ||
      /\n.*[a-z].*\n|[[\]{}()]|col|box|block|(?:\d\D{0,2}){4}/i.test(glue) ||
      (rows.length === 9 && /\n.*\n/.test(between));
    if (isApart || (!isRow(list) && between.trim() !== ",")) break;
    rows.push(list);
  }
  return rows;
}

/** A flat list. Where it is laid out in nine rows, a short one must not borrow from a long one. */
function readFlat(list: List): Reading {
  const rows = [...list.text.matchAll(list.text.includes(";") ? /[^;]+/g : /.+/g)]
    .map((match) => toList(match[0], list.at + match.index))
    .filter(({ fields }) => fields.length > 0);
  const isWrapped = new Set(rows.slice(0, -1).map(({ fields }) => fields.length)).size === 1;
  const isFlat = rows.length !== 9 || (isWrapped && list.fields.length === 81);
  return isFlat ? readCells(list.fields, list) : readRows(rows);
}

/** A list with a string, or a number of nine digits, for each row. */
function readStrings(list: List): Reading | undefined {
  const rows = list.fields
    .map((item) => (/^[\d ]{9}$/.test(item) ? item : item.replace(/[\s,|]/g, "")))
    .filter((row) => !/^[+=-]{10,}$|^[=-]+\+[+=-]*$/.test(row))
    .map((text) => {
      const at = list.at + Math.max(0, list.text.indexOf(text));
      return { at, text, fields: text.replaceAll(" ", "0") };
    });
  const plausible = rows.filter(
    ({ fields }) => /^.{7,11}$/.test(fields) && !NOT_A_CELL.test(fields),
  );
  const isDates = rows.some(({ text }) => /^\d{4}-\d\d-\d\d$/.test(text));
  return plausible.length < 6 || isDates || !/[,"']/.test(list.text) ? undefined : readRows(rows);
}
