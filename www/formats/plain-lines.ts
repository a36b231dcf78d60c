/**
 * The fast path: a list with 81 cells on each line, and at most a short remark. `.sdm` is one. It
 * works through the input in pieces, so a file of them is never held as text too.
 */
import { OTHER_RULES, type Puzzles } from "./findings.js";
import { MAX_BYTES, MAX_PUZZLES } from "./limits.js";
import { readCells, viewOf } from "./line-bytes.js";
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
/** How much is decoded when a line needs reading as text. Its neighbours probably do too. */
const TEXT_BYTES = 1 << 13;
const LF = 10;
const CR = 13;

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
  const next = endOfMatch(LINE_END, text, start + 81);
  const hasRemark = next > start + 83;
  return hasRemark && OTHER_RULES.test(text.slice(start + 81, next)) ? 0 : next;
}

/** `undefined` unless every line is plain, and the input within the limits. */
export function readPlainLines(input: string | Uint8Array): Puzzles | undefined {
  if (input.length > MAX_BYTES) return undefined;
  const list = new PlainList(input.length);
  return list.add(input) ? list.finish() : undefined;
}

/** Collects one input's puzzles from its pieces, each of which must end where a line does. */
export class PlainList {
  readonly #grids: Uint8Array;
  readonly #lines: Uint32Array;
  #count = 0;
  #line = 0;

  /** `length` is that of the whole input. */
  constructor(length: number) {
    const room = Math.min(Math.floor((length + 1) / 82), MAX_PUZZLES);
    // Pages that are never written cost no memory.
    this.#grids = new Uint8Array(room * 81);
    this.#lines = new Uint32Array(room);
  }

  /** Whether every line was plain. If not, the list is of no further use. */
  add(piece: string | Uint8Array): boolean {
    if (typeof piece === "string") return this.#addText(piece);
    const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
    for (let at = this.#addBareLines(piece, 0); at < piece.length; ) {
      const end = piece.indexOf(LF, at + TEXT_BYTES) + 1 || piece.length;
      if (!this.#addText(decoder.decode(piece.subarray(at, end)))) return false;
      at = this.#addBareLines(piece, end);
    }
    return true;
  }

  /** `undefined` if there was no puzzle. */
  finish(): Puzzles | undefined {
    const count = this.#count;
    const [grids, lines] = [this.#grids.subarray(0, count * 81), this.#lines.subarray(0, count)];
    return count > 0
      ? { grids, lines, plays: new Map(), problems: [], problemCount: 0 }
      : undefined;
  }

  /** A short cut for lines that are a sure puzzle and no more. Returns where it stopped. */
  #addBareLines(bytes: Uint8Array, from: number): number {
    const [text, grids] = [viewOf(bytes), viewOf(this.#grids)];
    let start = from;
    while (this.#count < this.#lines.length && start + 81 < bytes.length) {
      const end = start + (bytes[start + 81] === CR ? 82 : 81);
      if (bytes[end] !== LF) break;
      const at = this.#count * 81;
      if (!isBeyondDoubt(this.#grids, at, readCells(text, start, grids, at))) break;
      this.#lines[this.#count++] = ++this.#line;
      start = end + 1;
    }
    return start;
  }

  #addText(text: string): boolean {
    for (let start = 0, next = 0; start < text.length; start = next) {
      this.#line++;
      const mayBePuzzle = this.#count < this.#lines.length && text.charCodeAt(start) > CR;
      next = mayBePuzzle ? readPlainLine(text, start, this.#grids, this.#count * 81) : 0;
      if (next && !endOfMatch(DOUBTFUL, text, start)) this.#lines[this.#count++] = this.#line;
      else {
        next = endOfMatch(this.#count === 0 ? HEADING : BLANK_LINE, text, start);
        if (!next || OTHER_RULES.test(text.slice(start, next))) return false;
        if (text[next - 1] === "\ufeff") this.#line--;
      }
    }
    return true;
  }
}

/**
 * True only where `DOUBTFUL` cannot match. A rounded number has no digit after its 17th, and a row
 * of candidates has each digit in that digit's column.
 */
function isBeyondDoubt(grids: Uint8Array, at: number, blanks: number): boolean {
  for (let cell = 17; cell < 81 && blanks > 9; cell++) {
    const digit = grids[at + cell];
    if (digit && digit !== (cell % 9) + 1) return true;
  }
  return false;
}

/** 0 if it does not match there. */
function endOfMatch(sticky: RegExp, text: string, at: number): number {
  sticky.lastIndex = at;
  return sticky.test(text) ? sticky.lastIndex : 0;
}
