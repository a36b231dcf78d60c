/**
 * Reads the values of JSON, CSV and XML. Values with the same key are alike, so where one of them
 * is a puzzle, any that is not has been damaged or lost.
 */

import { scrapFault } from "./audit.js";
import { excerpt } from "./cells.js";
import { FEWEST_GIVENS } from "./copies.js";
import { type Findings, OTHER_RULES } from "./findings.js";
import { readPlainLine } from "./plain-lines.js";
import { readText } from "./text.js";

export interface Field {
  /** Its column or its path. */
  readonly key: string;
  /** What the file calls it, such as "solution". */
  readonly name: string;
  readonly text: string;
  readonly at: number;
}

/** An object, an element or a row. */
interface OpenRecord {
  readonly firstPuzzle: number;
  hasOtherRules?: boolean;
  /** Whether a puzzle is one of its own values, so that any cells beside it are a play of it. */
  hasOwnPuzzle?: boolean;
  /** How many cells inside it have a value each and no puzzle beside them, and the first one. */
  cells: number;
  firstCell?: number;
}

/** What a value is called that is one cell. */
export const CELL_NAME = /^(?:data-)?(?:cell|(?:cell-?)?(?:v|val|value|digit|num|number|clue))$/i;
const MOVES = /move|history|undo|step|hint/i;
/** Anything else is an id, a date or a name, unless its key says otherwise. */
const MAY_HOLD_CELLS = /.{60}|[\n[]|\.\.|(?:[\d.] ){8}|#v\d|\d[a-z]\w*:/;
const RULE =
  "diagonal|window|windoku|(?:killer_?)?cage|region|jigsaw|thermo(?:meter)?|arrow|kropki|sandwich|anti.?k(?:night|ing)|(?:non.?)?consecutive";
const EXTRA_RULE = new RegExp(`^(?:is_?)?(?:${RULE})s?(?:[+-]|_?map)?$`, "i");
/** The whole value, or one of a list. */
const VARIANT = new RegExp(`(?:^|")(?:sudoku.?)?(?:x\\b|killer|irregular|hyper|${RULE})`, "i");

/** Whether a field says that its record is no classic puzzle. */
export function namesOtherRules(name: string, value: string): boolean {
  if (/^(?:game|puzzle|sudoku)?_?(?:variant|type|kind|rule|constraint)s?$/i.test(name)) {
    return VARIANT.test(value);
  }
  if (/^(?:name|title)$/i.test(name)) return OTHER_RULES.test(value);
  // A region may also be a part of the world.
  return EXTRA_RULE.test(name) && /^(?:true|yes|1$|\[\s*[^\s\]]|\S{81})/i.test(value);
}

export class Fields {
  readonly #input: string;
  readonly #findings: Findings;
  readonly #grid = new Uint8Array(81);
  /** The objects, elements or rows that are open. */
  readonly #records: OpenRecord[] = [];
  /** By key, the start of each value that held no puzzle, and its offset. */
  readonly #others = new Map<string, { texts: string[]; offsets: number[] }>();

  constructor(input: string, findings: Findings) {
    this.#input = input;
    this.#findings = findings;
  }

  open(): void {
    this.#records.push({ firstPuzzle: this.#findings.count, cells: 0 });
  }

  markOtherRules(): void {
    const record = this.#records.at(-1);
    if (record) record.hasOtherRules = true;
  }

  /** Returns whether the record had other rules, but no puzzle of its own to apply them to. */
  close(): boolean {
    const record = this.#records.pop();
    if (!record) return false;
    const { firstPuzzle, hasOtherRules = false, cells, firstCell: at = 0 } = record;
    const { count } = this.#findings;
    if (firstPuzzle === count) this.#addCells(cells, at);
    else if (cells >= FEWEST_GIVENS && !record.hasOwnPuzzle) {
      this.#findings.report(
        scrapFault({ at, text: this.#input.slice(at, at + 21).replace(/\s+/g, " ") }),
      );
    }
    for (let index = firstPuzzle; hasOtherRules && index < count; index++) {
      this.#findings.reject(index, "otherRules");
    }
    return hasOtherRules && firstPuzzle === count;
  }

  #addCells(count: number, at: number): void {
    const record = this.#records.at(-1);
    if (!record || count === 0) return;
    record.cells += count;
    record.firstCell ??= at;
  }

  /** `mayBeTitle` excuses words in a puzzle's place. */
  read({ key, name, text, at }: Field, mayBeTitle = false): void {
    if (namesOtherRules(name, text)) {
      this.markOtherRules();
      return;
    }
    const { events } = this.#findings;
    this.#findings.key = key;
    if (text.length === 81 && readPlainLine(text, 0, this.#grid)) {
      this.#findings.add(this.#grid, at, name);
    } else if (MAY_HOLD_CELLS.test(text)) {
      // Escapes shift what follows them, so a fault among them is put at the start of the value.
      const isVerbatim = this.#input.startsWith(text, at);
      readText(text, this.#findings, (offset) => (isVerbatim ? at + offset : at), name);
    }
    if (this.#findings.events > events) {
      const record = this.#records.at(-1);
      if (record && !mayBeTitle) record.hasOwnPuzzle = true;
      return;
    }
    if (/^\d$/.test(text) && CELL_NAME.test(name) && !MOVES.test(key)) this.#addCells(1, at);
    if (mayBeTitle && !/^[[\s"]*[\d._*x?-]+(?:$|[\s",\]]|e\+)|^\[\]/i.test(text)) return;
    const others = this.#others.get(key) ?? { texts: [], offsets: [] };
    this.#others.set(key, others);
    // Only the first few of a kind are ever shown.
    if (others.offsets.push(at) <= 100) others.texts.push(excerpt(text.trim()));
  }

  finish(): void {
    for (const key of this.#findings.puzzleKeys) {
      const { texts = [], offsets = [] } = this.#others.get(key) ?? {};
      for (const [index, at] of offsets.entries()) {
        const text = texts[index];
        this.#findings.report(text ? scrapFault({ at, text }) : { kind: "missing", at });
      }
    }
  }
}
