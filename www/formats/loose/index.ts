/** The last resort, for text that no named format owns: puzzles on one line, and grids of rows. */
import type { Source } from "../cells.js";
import { PAGE_BREAK } from "../clean.js";
import type { Passage } from "../passage.js";
import { readBlock } from "./block.js";
import { findOnLine } from "./line.js";
import { type Margins, shortOfARow } from "./margins.js";
import { type Row, toRow } from "./row.js";

/** Rows are held until their count is known, so that one lost row cannot shift every grid. */
const MOST_ROWS = 1_000_000;
/** 81 strokes are a rule, and 81 empty fields a spacer, wherever there is anything else to read. */
const EMPTY_GRID = /^\s*(?:([_*xX?-])\1{80}|([,;])\2{79})\s*$|^\t{80}[\r\n]*$/;

export class LooseReader {
  readonly #passage: Passage;
  #from = 0;
  #rows: Row[] = [];
  #rowsSinceGap = 0;
  #afterGap = false;
  /** By the index of the puzzle. */
  readonly #margins = new Map<number, Margins>();

  constructor(passage: Passage) {
    this.#passage = passage;
  }

  /** Reads on to `end`. What stands from there to `next` is a notation's. */
  readUpTo(end: number, next = end): void {
    const text = this.#passage.text.slice(this.#from, end);
    for (let start = 0, stop = 0; start < text.length; start = stop + 1) {
      stop = text.indexOf("\n", start);
      if (stop === -1) stop = text.length;
      this.#readLine({ at: this.#from + start, text: text.slice(start, stop) });
    }
    this.#endBlock();
    this.#from = next;
  }

  finish(): void {
    const { text, findings } = this.#passage;
    if (!EMPTY_GRID.test(text)) this.readUpTo(text.length);
    else this.#passage.take({ at: 0, end: text.length, reading: Array(81).fill(0) });
    for (const index of shortOfARow(this.#margins)) findings.reject(index, "unclearRows");
  }

  #readLine(line: Source): void {
    if (line.text === PAGE_BREAK && this.#rows.length % 9 !== 0) return;
    if (!/[^ \f]/.test(line.text)) {
      this.#afterGap = true;
      if (this.#rowsSinceGap >= 9) this.#endBlock();
      this.#rowsSinceGap = 0;
      return;
    }
    let hasPuzzle = false;
    for (const claim of findOnLine(line)) {
      hasPuzzle = true;
      this.#endBlock();
      this.#passage.take(claim);
    }
    const row = hasPuzzle ? "text" : toRow(line, this.#afterGap);
    if (row === "rule") return;
    if (row === "text") this.#endBlock(line.text);
    else if (this.#rows.length <= MOST_ROWS) {
      this.#rows.push(row);
      if (row.kind !== "empty") this.#rowsSinceGap++;
    }
    this.#afterGap = false;
  }

  #endBlock(nextLine = ""): void {
    const [first] = this.#rows;
    if (!first) return;
    const { findings, text } = this.#passage;
    if (this.#rows.length > MOST_ROWS) {
      const reading = { kind: "tooManyRows", count: MOST_ROWS, at: first.at } as const;
      this.#passage.take({ at: first.at, end: text.length, reading });
    } else {
      for (const { margins, ...claim } of readBlock(this.#rows)) {
        const index = findings.count;
        this.#passage.take(claim);
        if (margins && findings.count > index) {
          const hasTitleBelow = nextLine.includes(first.delimiter ?? "\n");
          this.#margins.set(index, { ...margins, hasTitleBelow });
        }
      }
    }
    this.#rows = [];
    this.#rowsSinceGap = 0;
  }
}
