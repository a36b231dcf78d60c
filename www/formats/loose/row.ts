/** Decides, for one line at a time, whether it could be a row of a grid. */
import { cellValue, hasClash, isCell, NOT_A_CELL, type Source, withoutPoints } from "../cells.js";
import { anyOf, wipe } from "../clean.js";
import { HEADER } from "./line.js";

export interface Row extends Source {
  /**
   * - `cells`: a row, whether or not a sound one.
   * - `empty`: only delimiters or bars: nine blanks, or spacing.
   * - `strokes`: nine of `-`, `_` or `*`: nine blanks, or a rule.
   * - `counting`: the numbers in order: a row, or the labels of the columns.
   */
  readonly kind: "cells" | "empty" | "strokes" | "counting";
  /** A label that cannot be a cell, such as the C of "C" or the 3 of "Row 3". Not in `text`. */
  readonly label: string | undefined;
  /** What parts every cell from the next, as in a spreadsheet. */
  readonly delimiter: string | undefined;
  /** Whether a blank line or a comment stands above. */
  readonly afterGap: boolean;
}

const DELIMITERS = [..."\t,;|:/&~^"];
const WORD = /#?n\/a\b|[^\s,;|:/&~^]+/gi;
const LONGEST_ROW = 400;

const LABEL_FORMS = anyOf(
  "",
  /\[(\d),\]|[a-z]+\[(\d)\] *=/, // R's "[3,]", and "row[3] ="
  /\**(?:(?:row|line|r)[ _]?(\d)|([a-k]))\**(?![^\s,;|:.)])[:.)]?/, // "Row 3", "r3", "C"
  /(\d)(?:\)|:(?!.*:)|\.(?= (?! *(?:-?\d\.|nan)(?:\s|$))))/, // "3)", "3:", "3." but no float
);
/** A label, with any margin before it and the delimiter after it. A bar after it is a frame. */
const LABEL = new RegExp(`^[\\s,;|]*(?:${LABEL_FORMS.source})(?: *[,;\\t])?`, "i");
/** What source code puts before and after a row, and a list's bullet. */
const WRAPPING = anyOf(
  "g",
  /^ *[*-] (?=["']?[^\s"']{9}["']? *$)|^(?:[^"'`]*[=(][^"'`\d]*|[ +[{]+)(?=["'`].*?[^\s)\]}+,;])/,
  /(?<=["'`]) *(?:[)\]}]+[,;]?|[+;]) *$|\\+ *(?:\\hline *)?$|=(?="\d")|["'`]/,
);
/** Markdown's marks round a digit that is a whole word. */
const EMPHASIS = /(?<![\w*])([*_]{1,3})(\d)\1(?![\w*])/g;
/** A word in the margin, or a remark after the row. */
const NOTE = /^ *(?!col|box|block)\p{L}{3,}:? | [[(]?\p{L}{2}.*/giu;
/** Dates, times and ratings that have the length of a row, or stand in a sheet's first field. */
const NEVER_A_ROW =
  /^\s*(?:20\d\d[.-]\d\d?[.-]\d\d?|\d\d?[.-]\d\d?[.-]20\d\d|\d\d?\/\d\d?\/\d{2,5}|\d\d?:\d\d:\d+|\d\d?\.\d(?:\/\d\d?\.\d){2}|\d[.,]\d*E\+\d\d)\s*(?:$|[,;\t])/;

export function wordsOf(text: string): string[] {
  return withoutPoints(text.match(WORD) ?? []);
}

/** Nine words of one cell, three of three, or one of nine. */
export function cellsOf(text: string): string[] {
  const words = wordsOf(text);
  return words.length > 4 || words.every(isCell) ? words : [...words.join("")];
}

/** A "rule" is a border, which a grid reads through. "text" ends a grid. */
export function toRow(line: Source, afterGap: boolean): Row | "rule" | "text" {
  if (line.text.length > LONGEST_ROW || NEVER_A_ROW.test(line.text) || HEADER.test(line.text))
    return "text";
  let text = withoutWrapping(line.text);
  const [found = "", ...names] = LABEL.exec(text) ?? [];
  const label = names.find(Boolean);
  text = wipe(found) + text.slice(found.length);
  // A letter may stand again on the right.
  if (label && /\D/.test(label)) text = text.replace(new RegExp(` ${label} *$`), wipe);
  const delimiter = DELIMITERS.find((each) => text.includes(each) && text.split(each).length > 6);
  if (!delimiter) text = withoutNotes(text);
  const kind = kindOf(text, delimiter !== undefined);
  if (kind === "rule" || kind === "text") return label ? "text" : kind;
  return { at: line.at, text, kind: label ? "cells" : kind, label, delimiter, afterGap };
}

/** Wipes quotes, bullets and emphasis, and turns every kind of upright border into "|". */
function withoutWrapping(line: string): string {
  // LaTeX's sudoku package ends each row with a full stop.
  const isPlain = /^[\d.\s,;|]*$/.test(line);
  if (isPlain) return line.split("|").length === 11 ? line.replace(/(?<=\|)\. *$/, wipe) : line;
  if (/^ *\d(?:-\d){8} *$/.test(line)) return line.replaceAll("-", " ");
  let text = line.replace(WRAPPING, wipe).replace(/!(?<!#\S{3,7}!)/g, "|");
  if (wordsOf(text).length >= 9 || text.split("|").length > 9) {
    text = text
      .replace(/[[{(]([1-9]{2,9})[\]})]/g, " $1 ")
      .replace(EMPHASIS, (_, marks, digit) => wipe(marks) + digit + wipe(marks));
  }
  // With commas, lists of three could as well be the rows of one box.
  return /,|\w\[\d\] *=/.test(text) ? text : text.replace(/\] ?\[|[[\]]/g, "|");
}

/** Only a sound row with blanks in it is sure enough to be told from the words beside it. */
function withoutNotes(text: string): string {
  if (!/\p{L}{2}/u.test(text) || wordsOf(text).every(isCell)) return text;
  const bare = text.replace(/\|(?=\p{L})/u, " ").replace(NOTE, wipe);
  return isSoundRow(bare) ? bare : text;
}

/** Nine cells, with blanks among them and no digit twice. */
export function isSoundRow(text: string): boolean {
  const values = cellsOf(text).map((cell) => cellValue(cell) ?? -1);
  const isWhole = values.length === 9 && !values.includes(-1) && /[\d.]/.test(text);
  return isWhole && values.filter(Boolean).length < 8 && !hasClash(values);
}

function kindOf(text: string, isDelimited: boolean): Row["kind"] | "rule" | "text" {
  const words = text.match(WORD) ?? [];
  // Too few commas are a row cut short, and not a border.
  if (/^ *[,;]{1,5} *$/.test(text)) return "cells";
  if (words.length === 0) return isDelimited || /\|.*\|/.test(text) ? "empty" : "rule";
  const joined = words.join("");
  if (/^(?:-{9}|_{9}|\*{9})$/.test(joined)) return "strokes";
  if (/^[-_*=+.oO]+$/.test(joined) && /[-_*=]/.test(joined)) return "rule";
  if (/^(?:0?123456789|012345678)$/.test(joined) && words.length !== 2) return "counting";
  if (/^\D+(?:123456789|012345678)$/.test(joined) && words.length > 9) return "text";
  return isMostlyCells(words, isDelimited) ? "cells" : "text";
}

/** A row with a typo must stay a row, to be reported as one. */
function isMostlyCells(words: readonly string[], isDelimited: boolean): boolean {
  const others = words.filter((word) => !isCell(word) && NOT_A_CELL.test(word)).length;
  const [first = ""] = words;
  if (isDelimited) {
    const singles = words.filter(isCell).length;
    if (others > 1) return isCell(first) ? others < 6 : !/\p{L}{2}/u.test(first) && singles > 3;
    return (
      isCell(first) || singles > 1 || (others === 0 && (words.length > 3 || /^\d\d$/.test(first)))
    );
  }
  if (others === 0) return true;
  if (/^\p{L}{3}/u.test(first) && NOT_A_CELL.test(first) && !isCell(first)) return false;
  if (words.length - others >= Math.max(6, others * 2)) return true;
  const joined = words.join("");
  return /^.{8,10}$/.test(joined) && /^[\d._*x?-]*.[\d._*x?-]*$/i.test(joined);
}
