/**
 * The fast path: a list with 81 cells on each line, and at most a short remark. `.sdm` is one. It
 * works through the input in pieces, so a file of them is never held as text too.
 */
import { OTHER_RULES, type Puzzles } from "./findings.js";
import { MAX_BYTES, MAX_PUZZLES } from "./limits.js";
import { CANDIDATE_ROW } from "./named/candidates.js";

/** The remark is too short to hold another puzzle. */
const LINE_END = /(?:[ \t,;].{0,26})?(?:\r\n?|\n|$)/y;
/** Before the first puzzle: a comment, or the names of columns, with no room for a puzzle. */
const HEADING = /\ufeff?(?:# .{0,78}|[a-wyz,; \t]{0,40})(?:\r\n?|\n)|\ufeff/iy;
const BLANK_LINE = /\r\n?|\n/y;
/** Lines that may be no puzzle: a solution, a map of regions, a rounded number, or candidates. */
const DOUBTFUL = new RegExp(
  `(?:[1-9]*[0.]){0,9}[1-9]*(?![\\d.])|\\d{17}0{64}|${CANDIDATE_ROW}`,
  "y",
);
const PIECE_BYTES = 1 << 13;

const DIGIT = 0b1111;
const DOT = 16;
const ZERO = 32;
const OTHER = 64;
/** Each character's digit or kind. With a table, no branch depends on where the blanks fall. */
const CHARACTERS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (character === ".") return DOT;
  return character === "0" ? ZERO : /\d/.test(character) ? Number(character) : OTHER;
});

/** Puts a plain line's cells in `grid` from `at` on, and returns the next line's start; or 0. */
export function readPlainLine(text: string, start: number, grid: Uint8Array, at = 0): number {
  let seen = 0;
  for (let cell = 0; cell < 81; cell++) {
    const entry = CHARACTERS[text.charCodeAt(start + cell)] ?? OTHER;
    grid[at + cell] = entry & DIGIT;
    seen |= entry;
  }
  // Beside zeros, a dot may be a full stop, which the loose reader knows how to judge.
  if (seen & OTHER || (seen & DOT && seen & ZERO)) return 0;
  return endOfMatch(LINE_END, text, start + 81);
}

/** `undefined` unless every line is plain, and the input within the limits. */
export function readPlainLines(input: string | Uint8Array): Puzzles | undefined {
  if (input.length > MAX_BYTES) return undefined;
  const room = Math.min(Math.floor((input.length + 1) / 82), MAX_PUZZLES);
  // Pages that are never written cost no memory.
  const [grids, lines] = [new Uint8Array(room * 81), new Uint32Array(room)];
  let [count, line] = [0, 0];
  for (const text of piecesOf(input)) {
    for (let start = 0, next = 0; start < text.length; start = next) {
      line++;
      next = count < room ? readPlainLine(text, start, grids, count * 81) : 0;
      if (next && !endOfMatch(DOUBTFUL, text, start)) lines[count++] = line;
      else {
        next = endOfMatch(count === 0 ? HEADING : BLANK_LINE, text, start);
        if (!next || OTHER_RULES.test(text.slice(start, next))) return undefined;
        if (text[next - 1] === "\ufeff") line--;
      }
    }
  }
  const found = { grids: grids.subarray(0, count * 81), lines: lines.subarray(0, count) };
  return count > 0 ? { ...found, plays: new Map(), problems: [], problemCount: 0 } : undefined;
}

/** 0 if it does not match there. */
function endOfMatch(sticky: RegExp, text: string, at: number): number {
  sticky.lastIndex = at;
  return sticky.test(text) ? sticky.lastIndex : 0;
}

/** Whole lines at a time. */
function* piecesOf(input: string | Uint8Array): Generator<string> {
  if (typeof input === "string") return yield input;
  const decoder = new TextDecoder();
  for (let start = 0, end = 0; start < input.length; start = end) {
    end = input.indexOf(10, start + PIECE_BYTES) + 1 || input.length;
    yield decoder.decode(input.subarray(start, end));
  }
}
