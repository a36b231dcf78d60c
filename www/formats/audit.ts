/**
 * Checks what the readers passed over. A piece of it is reported if it is evidently cells, or if it
 * starts like cells and stands where the same text has puzzles.
 */
import { excerpt, type Source } from "./cells.js";
import { anyOf } from "./clean.js";
import type { Passage } from "./passage.js";
import { EDGE, Places, PUZZLE, shape } from "./places.js";
import type { Fault } from "./problem.js";

const ROUNDED = /(?<![\w.])\d(?:[.,]\d{1,20})?[Ee](?:\+|(?<=[.,]\d+.))(?:[5-7]\d|80)\b/;
/** Cells with blanks among them, in one run. */
const RUN = /(?<![\w.])(?=[\dA-G.]{0,30}\.\.)(?=\.{0,30}\d)[\dA-G.]{9}[\dA-G.]*(?!\w)/;
/** Beside a puzzle, only half of another is sure to be no list of ratings. */
const BESIDE = anyOf("", RUN, /(?<![\w.])(?=[1-9 ,;|]{0,30}[0.])(?:[\d.][ ,;|]{1,3}){40}/);
const EVIDENT = anyOf(
  "",
  RUN,
  ROUNDED,
  /(?<![\w.])(?:\d{20}\d*|[0-4]{16})(?!\w)|(?<!\S)#*\d[#\d]{12,200}/,
  // A row or a puzzle whose blank is an unknown symbol, or one that a wrong encoding has garbled.
  /(?=[1-9 |]{0,20}(?<blank>[^\t -~]\.?)[1-9 |]{0,20}\k<blank>)(?=(?:\D{0,30}\d){2})(?:^(?:[ |]{0,4}(?:[1-9]|\k<blank>)){9}[ |]*$|(?:[1-9](?: ?\k<blank>){0,30} ?){17})/,
  // Numerals that are not read as digits.
  /(?=[^.0]{0,8}[.0])(?=[.0]{0,8}[①-⑨一二三四五六七八九])[.0①-⑨一二三四五六七八九]{9}/,
  // Nine separate cells, with a blank and two digits.
  /(?<![\w.])(?=[^0._\n]{0,30}[0._])(?=(?:[^1-9\n]{0,30}[1-9]){2})(?:[\dA-G._][ ,;|"']{1,4}){8}[\d._](?!\w)/,
);
/** The borders and the empty rows that touch a grid are part of it. */
const BORDER = `(?= *[^ \\n])(?!.*\\.\\.| *\\[\\[)[^\\p{L}\\d\\n]{8,200}`;
const IS_BORDER = new RegExp(`^${BORDER}$`, "u");
const BORDER_BELOW = new RegExp(`^(?:\\n${BORDER}(?![^\\n])){1,9}`, "u");
const BORDER_ABOVE = new RegExp(`(?<![^\\n])(?:${BORDER}\\n){1,9}$`, "u");
const COLUMN_NUMBERS = /^\D*(?:0\D+)?1\D+2\D+3\D+4\D+5\D+6\D+7\D+8\b/;

/** The text before a puzzle on its first line, and after it on its last. */
type Sides = readonly [lead: Source, trail: Source];

/** A puzzle, or a line that has none. */
interface Entry extends Source {
  readonly sides?: Sides;
}

export function scrapFault({ at, text }: Source): Fault {
  return ROUNDED.test(text) ? { kind: "rounded", at } : { kind: "scrap", text: excerpt(text), at };
}

export function audit(passage: Passage): void {
  const count = passage.spans.length / 2;
  const places = new Places();
  for (const [before, entry, after] of entriesOf(passage)) {
    if (!entry.sides) {
      places.addPair(before, shape(entry.text));
      continue;
    }
    places.add(entry.sides[0].text, entry.text, entry.sides[1].text, before, after);
    for (const [index, { at, text }] of entry.sides.entries()) {
      const scrap = BESIDE.exec(text) ?? (index === 0 && ROUNDED.exec(text));
      if (scrap) passage.report(scrapFault({ at: at + scrap.index, text: scrap[0] }));
    }
  }
  let [seen, wasReported] = [0, false];
  for (const [before, line, after] of entriesOf(passage)) {
    if (line.sides) seen++;
    // A list may start with its length.
    const isCount = seen === 0 && line.text.trim() === String(count);
    const isPassed = line.sides || isCount || COLUMN_NUMBERS.test(line.text);
    const evident = !isPassed && EVIDENT.exec(line.text);
    const sides = [before, after, seen === 0, seen === count] as const;
    const start = evident ? evident.index : isPassed ? -1 : places.stubIn(line.text, ...sides);
    // The rows of one damaged grid are one problem.
    if (start >= 0 && !(wasReported && line.text.length < 40 && !places.areLines)) {
      passage.report(scrapFault({ at: line.at + start, text: line.text.slice(start).trim() }));
    }
    wasReported = start >= 0;
  }
}

/** Each entry, between the shapes of its neighbours. Borders and labels are nobody's neighbours. */
function* entriesOf(passage: Passage): Generator<[string, Entry, string]> {
  let [before, own] = [EDGE, EDGE];
  let waiting: [string, Entry][] = [];
  for (const next of scan(passage)) {
    if (next.sides || !(IS_BORDER.test(next.text) || COLUMN_NUMBERS.test(next.text))) {
      [before, own] = [own, next.sides ? PUZZLE : shape(next.text)];
      for (const [above, entry] of waiting) yield [above, entry, own];
      waiting = [[before, next]];
    } else if (waiting.length < 9) waiting.push([own, next]);
  }
  for (const [above, entry] of waiting) yield [above, entry, EDGE];
}

function* scan({ text, spans }: Passage): Generator<Entry> {
  const between = (at: number, end: number): Source => ({ at, text: text.slice(at, end) });
  let from = 0;
  for (let index = 0; index < spans.length; index += 2) {
    const [at, end] = [spans[index] as number, spans[index + 1] as number];
    const lineStart = from + text.slice(from, at).lastIndexOf("\n") + 1;
    if (lineStart > from + 1) yield* linesOf(between(from, lineStart), index > 0, true);
    from = text[end] === "\n" ? end : end + text.slice(end, spans[index + 2]).search(/\n|$/);
    yield { at, text: text.slice(at, end), sides: [between(lineStart, at), between(end, from)] };
  }
  yield* linesOf(between(from, text.length), spans.length > 0, false);
}

function* linesOf({ at, text }: Source, isBelow: boolean, isAbove: boolean): Generator<Source> {
  const start = (isBelow && BORDER_BELOW.exec(text)?.[0].length) || 0;
  const end = text.length - ((isAbove && BORDER_ABOVE.exec(text.slice(-400))?.[0].length) || 0);
  for (const { 0: line, index } of text.slice(start, end).matchAll(/.+/g)) {
    if (/\S/.test(line)) yield { at: at + start + index, text: line };
  }
}
