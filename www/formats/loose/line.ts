/** Reads puzzles that stand on one line, alone or among ids, ratings, links and prose. */
import {
  cellValue,
  isCell,
  NOT_A_CELL,
  type Reading,
  readCells,
  readRows,
  type Source,
  withoutPoints,
} from "../cells.js";
import type { Claim } from "../passage.js";
import { readPlainLine } from "../plain-lines.js";

/** A word too long to be a row or a band. With letters in it, a typo cannot split a puzzle. */
const LONG_WORD = /(?<![\w.*?%-])[\w.*?%-]{28}[\w.*?%-]*/g;
/** A run in a link's path or a file's name: after "sudoku-" or an escaped "=", before ".html". */
const IN_A_NAME = /^(.*%3D|[a-w][a-z]*[-_]|(?=.*[a-z]{3}$))([\d.]{81})(?:\.[a-z]{3,4})?$/i;
const ODD_SYMBOL = /^[\d._*x?-]*(?:[^\w\s,;|"'`[\]().*?-]|o)[\d._*x?-]*$|^[1-9#]*$/i;
const QUOTED = /"[^"]{82}[^"]*"|'[^']{82}[^']*'|"[^"]*"|'[^']*'/g;
/** The numbers of a sheet's 81 columns. */
export const HEADER = /^\W*(?:\w+\W+){0,12}9\W+10\W+11\W.*\b8[01]\b/;
/** No puzzle written cell by cell takes more characters than this. */
const LONGEST_SPREAD = 2500;

/** Each claim is taken before the next is made, so they can share it. */
const PLAIN = new Uint8Array(81);

const claimOf = ({ at, text }: Source, reading: Reading): Claim => ({
  at,
  end: at + text.length,
  reading,
});

/** The line's puzzles, and its faults if it was meant to hold one. Nothing for any other line. */
export function* findOnLine(line: Source): Generator<Claim> {
  if (line.text.length < 28) return;
  if (readPlainLine(line.text, 0, PLAIN)) {
    return yield { at: line.at, end: line.at + 81, reading: PLAIN };
  }
  // A line of the right length shows what its blank is, or which symbol has strayed into it.
  if (ODD_SYMBOL.test(line.text.slice(0, 82))) {
    const cells = /#.*#.*#/.test(line.text) ? line.text.replaceAll("#", ".") : line.text;
    if (cells.length === 81 && /\d/.test(cells)) return yield claimOf(line, readCells(cells, line));
  }
  let isFound = yield* findRuns(line);
  for (const match of isFound ? [] : line.text.matchAll(QUOTED)) {
    const quoted = { at: line.at + match.index + 1, text: match[0].slice(1, -1) };
    const claim = quoted.text.length > 81 && readSpread(quoted);
    if (claim) yield claim;
    isFound ||= Boolean(claim);
  }
  const claim = !isFound && readSpread(line);
  if (claim) yield claim;
}

/** Puzzles written as 81 characters with nothing between them. Returns whether it found any. */
function* findRuns(line: Source): Generator<Claim, boolean> {
  let isFound = false;
  let short: Source | undefined;
  for (const match of line.text.matchAll(LONG_WORD)) {
    const run = withoutPunctuation({ at: line.at + match.index, text: match[0] });
    if (!isMeantAsCells(run.text)) continue;
    isFound ||= run.text.length >= 40;
    if (run.text.length < 40) short ??= run;
    else yield claimOf(run, readCells(run.text, run));
  }
  // Beside a puzzle, a shorter run is an id.
  if (short && !isFound) yield claimOf(short, readCells(short.text, short));
  return isFound || short !== undefined;
}

/** Drops a full stop, emphasis marks and the like: symbols that the run's blanks do not use. */
export function withoutPunctuation(run: Source): Source {
  const { at, text } = run;
  const [, name = "", cells] = IN_A_NAME.exec(text.length < 200 ? text : "") ?? [];
  if (cells && text.length > 81) return { at: at + name.length, text: cells };
  const inner = text.slice(3, -3);
  // A nearly full grid does not show what its blank is, so only its length can tell.
  if (text.length <= 81 && !/[^1-9]/.test(inner)) return run;
  const isStray = (index: number): boolean =>
    "._*?-".includes(text.charAt(index)) && !inner.includes(text.charAt(index));
  let [start, end] = [0, text.length];
  while (start < 3 && isStray(start)) start++;
  while (end > text.length - 3 && isStray(end - 1)) end--;
  return { at: at + start, text: text.slice(start, end) };
}

/** Tells a puzzle, even a damaged one, from a rule, a hash or a long name. */
function isMeantAsCells(word: string): boolean {
  const sample = word.slice(0, 100);
  if (/^[\d.]+$/.test(sample)) return sample.length >= 60 || /\d.*\d.*\d/.test(sample);
  const digits = sample.replace(/\D/g, "").length;
  const letters = sample.replace(/[\d._*xX?-]/g, "").length;
  if (word.length === 81) return digits + letters > 0;
  const isLong = sample.length >= 70 && sample.split(".").length > 40;
  return (digits >= 5 || isLong) && letters <= sample.length * (sample.length >= 70 ? 0.25 : 0.1);
}

/** A puzzle with separators between its cells, or between its rows. */
function readSpread(line: Source): Claim | undefined {
  if (line.text.length > LONGEST_SPREAD) {
    const isCells = /^[\d\s.,;|]*$/.test(line.text) && /\d/.test(line.text);
    return isCells ? claimOf(line, { kind: "otherRules", at: line.at }) : undefined;
  }
  // A label ends in ":" or "=", and a remark stands in brackets.
  const [label = ""] = /^(?:\S{0,200}=|[^:=]{0,60}[:=](?![^:]*:))/.exec(line.text) ?? [];
  const source = { at: line.at + label.length, text: line.text.slice(label.length) };
  const text = source.text.replace(/\([^()]*\) *$/, "").replace(/["'`]/g, "");
  const reading = HEADER.test(text) ? undefined : readSeparated(text, source);
  return reading && claimOf(source, reading);
}

function readSeparated(text: string, source: Source): Reading | undefined {
  const rowsOf = (rows: readonly ArrayLike<string>[]): Reading =>
    readRows(rows.map((fields) => ({ ...source, fields })));
  // With another mark between the rows, each row must be whole.
  const parts = [";", "/", "|"].map((mark) => text.split(mark)).find(({ length }) => length === 9);
  const rows = parts?.map((part) => part.trim().split(part.includes(",") ? / *, */ : /\s+/));
  if (rows?.every(({ length }) => length > 6)) return rowsOf(rows);

  // A row of a sheet, less the ids and ratings at its ends. A wide sheet's padding is all empty.
  const fields = [",", ";", "\t"].map((mark) => text.split(mark)).find(({ length }) => length > 70);
  const trimmed = fields?.map((field) => field.trim()) ?? [];
  const hasSymbol = trimmed.some((field) => field !== "" && cellValue(field) === 0);
  const record = within(trimmed, (field) => isCell(field) && !(hasSymbol && field === ""));
  if (record.length >= 70 && record.some(Boolean)) return readCells(record, source);

  const words = withoutPoints(text.match(/[^\s,;:|/]+/g) ?? []);
  if (words.filter(isCell).length > Math.max(40, words.length * 0.8)) {
    if (!/\d/.test(text) && words.length !== 81) return undefined;
    // An id or a rating may go, but not a word: in "Puzzle 1" or "3 stars" it owns the digit.
    const cells = within(words, (word) => isCell(word) || !/\d/.test(word));
    return readCells(cells.length === 81 ? cells : words, source);
  }

  // Rows, bands or thirds of rows, with something between them.
  const groups = within(words, (word) => /\d|^[._*x?-]+$/i.test(word));
  const runs = groups.filter((word) => word.length > 1 && !NOT_A_CELL.test(word));
  const isPencilRow = runs.length <= 10 && runs.every((run) => /^1?2?3?4?5?6?7?8?9?$/.test(run));
  const joined = runs.join("");
  if (joined.length < 60 || isPencilRow || !/\d|^\.+$/.test(joined)) return undefined;
  if (groups.length === 9) return rowsOf(groups);
  const isEven = groups.every(({ length }) => length * groups.length === 81 && length % 3 === 0);
  if (isEven || groups.join("").length !== 81) return readCells(groups.join(""), source);
  return readCells(groups, source);
}

/** From the first item that passes the test to the last. */
export function within(items: readonly string[], test: (item: string) => boolean): string[] {
  const passes = items.map(test);
  return items.slice(passes.indexOf(true), passes.lastIndexOf(true) + 1);
}
