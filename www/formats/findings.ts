/** Collects the grids and faults of one input, and tells its puzzles from what goes with them. */
import type { Sheet } from "../puzzle/sheet.js";
import { type Cells, excerpt, hasClash, isRegionMap, isTriples } from "./cells.js";
import { asOneGame, type Copy, PROGRESS } from "./copies.js";
import { MAX_PUZZLES } from "./limits.js";
import type { Cause, Fault, Problem } from "./problem.js";

/** A player's work on a puzzle: layers to go on top of its givens. */
export interface Play extends Partial<Pick<Sheet, "entries" | "answers" | "marks">> {
  /** Its link asks to watch it being solved. */
  readonly watch?: boolean;
}

export interface Puzzles {
  /** The givens end to end, 81 values each. There may be none. */
  readonly grids: Uint8Array;
  /** The line on which each puzzle starts, from 1. */
  readonly lines: Uint32Array;
  /** By the puzzle's index, where its format carried any. */
  readonly plays: ReadonlyMap<number, Play>;
  /** The first 100 problems, in the order of the text. */
  readonly problems: readonly Problem[];
  readonly problemCount: number;
}

export const MAX_PROBLEMS = 100;

// A label is a field's name, or the text just before a grid.
const SOLUTION = /(?:solution|solved|answer)(?:s?|s? (?:to |for )?(?:puzzle |no\. )?#?\d+)\W*$/i;
const NOT_BY_ROWS = /(?:^|")(?:col(?:umn)?s|boxes|blocks)(?:": ?)?\[[\s[]*$/i;
export const OTHER_RULES =
  /\b(?:jigsaw|killer|diagonal|hyper|x|thermo|arrow)[ -]?sudoku|sudoku[ -]?x\b(?![\d._*?-]{4})|windoku|anti-?k(?:night|ing)|\/jigsaw\b|"(?:diagonal|window)s?": ?true|^[^a-z\n]{0,9}(?:killer|jigsaw|diagonal)[^a-z\n]{0,16}$/im;
/** A full grid that starts a row of CSV is a puzzle in its own right, whatever stands above. */
const STARTS_RECORD = /(?<=\n["=]{0,4})["=]{0,4}\d{81}"*[,;\t]/y;
/** A spreadsheet keeps the first 15 digits of a number, or 17 at most. */
const ROUNDED = /[1-9]\d{16}0{64}/y;

type GridKind = "puzzle" | "full" | "regions";

function blanksIn(cells: Cells): number {
  let blanks = 0;
  for (let cell = 0; cell < 81; cell++) if (!cells[cell]) blanks++;
  return blanks;
}

export function refusal(problem: Problem): Puzzles {
  const none = { grids: new Uint8Array(), lines: new Uint32Array(), plays: new Map() };
  return { ...none, problems: [problem], problemCount: 1 };
}

export class Findings {
  /** How many grids have been kept, counting any that were rejected afterwards. */
  count = 0;
  /** How many grids and faults have come, whatever became of them. */
  events = 0;
  /** The column or path of the field being read. */
  key = "";
  /** The keys under which puzzles were found. */
  readonly puzzleKeys = new Set<string>();
  readonly #text: string;
  #grids: Uint8Array;
  readonly #offsets: number[] = [];
  readonly #plays = new Map<number, Play>();
  #faults: Fault[] = [];
  #faultCount = 0;
  #overflow: Fault | undefined;
  readonly #rejected = new Set<number>();
  /** Grids that stand as they are alone, but are faults among sound puzzles. */
  readonly #suspects = new Map<number, Cause["kind"]>();
  /** Full grids with no puzzle, which are suspects too if most puzzles came with a solution. */
  readonly #unpaired = new Set<number>();
  #solutions = 0;
  /** What came last, which decides what the next grid may be. */
  #last: GridKind | "fault" | "closed" = "closed";
  #lastAt = 0;
  /** The last grid kept, unless a fault has come since, and the key that its record began with. */
  #kept: Omit<Copy, "cells"> | undefined;
  #firstKey = "";
  /** The first puzzle that a list of answers has not reached. */
  #unanswered = 0;

  constructor(text: string) {
    this.#text = text;
    // Room for a plain list. Pages that are never written cost nothing.
    this.#grids = new Uint8Array(81 * Math.min(Math.ceil(text.length / 81) + 1, MAX_PUZZLES));
  }

  report(fault: Fault): void {
    this.events++;
    this.#faultCount++;
    this.#faults.push(fault);
    if (this.#faults.length > 2 * MAX_PROBLEMS) this.#keepFirstFaults();
    this.#last = "fault";
    this.#kept = undefined;
    this.#lastAt = fault.at;
  }

  /** Takes back a grid that has turned out not to be a sound classic puzzle. */
  reject(index: number, kind: Cause["kind"]): void {
    if (!this.#rejected.has(index)) this.report({ kind, at: this.#offsets[index] ?? 0 });
    this.#rejected.add(index);
  }

  /** A map of regions or cages belongs to the puzzle before it. */
  addOtherRules(at: number): void {
    if (this.#last === "puzzle") this.reject(this.count - 1, "otherRules");
    else this.report({ kind: "otherRules", at });
  }

  /** Adds a player's digits to the last puzzle. They may repeat its givens. */
  addProgress(cells: Cells): void {
    if (this.#last !== "puzzle") return;
    const [givens, play] = [this.#lastGrid(), this.#plays.get(this.count - 1)];
    const entries = givens.map((given, at) => (given ? 0 : cells[at] || play?.entries?.[at] || 0));
    this.#plays.set(this.count - 1, { ...play, entries });
  }

  add(cells: Cells, at: number, label = "", play?: Play): void {
    this.events++;
    const blanks = blanksIn(cells);
    const isMap = blanks <= 9 && isRegionMap(cells);
    const copy = { cells, label, key: this.key };
    if (NOT_BY_ROWS.test(label)) this.report({ kind: "notByRows", at });
    else if (isTriples(cells)) this.report({ kind: "scrap", text: excerpt(cells.join("")), at });
    else if (isMap && this.#last === "puzzle") this.addOtherRules(at);
    else if (blanks === 0 && !isMap && this.#isSolution(cells, at, label)) {
      if (this.#last === "full") this.#unpaired.delete(this.count - 1);
      this.#solutions++;
      this.#last = "closed";
    } else if (isMap || !this.#joinLast(copy, at)) {
      // A solution or a map of regions may come first, and its puzzle then takes its place.
      const hasRegions = !isMap && blanks > 0 && this.#last === "regions";
      const isSolved = blanks > 0 && this.#last === "full" && this.#isSolvedByLast(cells, at);
      if (hasRegions || isSolved) this.#dropLast();
      this.#keep(copy, at, isMap ? "regions" : blanks ? "puzzle" : "full", play);
      this.#firstKey = this.key;
      if (isSolved) this.#last = "closed";
      if (hasRegions) this.reject(this.count - 1, "otherRules");
    }
  }

  /** Whether the grid and the last one are a puzzle and a play of it, in either order. */
  #joinLast(copy: Copy, at: number): boolean {
    if (!this.#kept) return false;
    if (this.key ? !this.#isSameRecord() : copy.label === this.#kept.label) return false;
    const kept = { ...this.#kept, cells: this.#lastGrid().slice() };
    const [givens, played] = asOneGame(kept, copy) ?? asOneGame(copy, kept) ?? [];
    if (!givens || !played) return false;
    if (givens !== kept) {
      this.#dropLast();
      this.#keep(givens, at, "puzzle");
    }
    this.#last = "puzzle";
    // A full grid is the solution, unless its name says that the player filled it.
    if (blanksIn(played.cells) > 0 || PROGRESS.test(played.label)) this.addProgress(played.cells);
    return true;
  }

  /** A key that comes again starts the next record. */
  #isSameRecord(): boolean {
    return !!this.#kept && this.key !== this.#kept.key && this.key !== this.#firstKey;
  }

  #dropLast(): void {
    if (this.#last !== "puzzle") this.#solutions++;
    this.#suspects.delete(--this.count);
    this.#unpaired.delete(this.count);
  }

  #keep({ cells, label, key }: Copy, at: number, kind: GridKind, play?: Play): void {
    if (this.count === MAX_PUZZLES) {
      this.#overflow ??= { kind: "tooMany", count: MAX_PUZZLES, at };
      return;
    }
    const index = this.count++;
    if (index * 81 === this.#grids.length) {
      const larger = new Uint8Array(this.#grids.length * 2);
      larger.set(this.#grids);
      this.#grids = larger;
    }
    this.#grids.set(cells, index * 81);
    this.#offsets[index] = at;
    if (play) this.#plays.set(index, play);
    this.puzzleKeys.add(key);
    this.#last = kind;
    this.#lastAt = at;
    this.#kept = { label, key };
    if (kind === "full" && !this.#matches(STARTS_RECORD, at)) this.#unpaired.add(index);
    if (kind === "full" && SOLUTION.test(label)) this.#suspects.set(index, "solutionAlone");
    else if (this.#matches(ROUNDED, at)) this.#suspects.set(index, "rounded");
    if (label && OTHER_RULES.test(label)) this.reject(index, "otherRules");
  }

  #lastGrid(): Uint8Array {
    return this.#grids.subarray((this.count - 1) * 81, this.count * 81);
  }

  /** Whether a full grid answers the last puzzle, even a damaged one, or the next in a list. */
  #isSolution(cells: Cells, at: number, label: string): boolean {
    const isNamed = SOLUTION.test(label);
    if (this.#matches(STARTS_RECORD, at) && !isNamed) return false;
    const isPaired = isNamed || this.#isSameRecord() || this.#isOnLastLine(at);
    if (this.#last === "fault" && isPaired) return true;
    const isOpen = this.#last === "puzzle" || (this.#last === "full" && isPaired);
    const share = isOpen ? this.#share(this.count - 1, cells) : 0;
    if (share === 1 && (isPaired || !hasClash(cells))) return !PROGRESS.test(label);
    if (isNamed && Number.isNaN(share)) return true;
    // Once a list of answers has begun, it may leave a few puzzles out.
    const reach = this.#last === "full" ? 0 : this.#unanswered > 0 ? 10 : 1;
    for (let index = this.#unanswered; index < this.#unanswered + reach; index++) {
      if (this.#share(index, cells) !== 1 || hasClash(cells)) continue;
      this.#unanswered = index + 1;
      return true;
    }
    // By chance, a ninth of the givens agree. This many is a solution with a slip in it.
    if (!(share >= 0.8) || this.#last === "full" || PROGRESS.test(label)) return false;
    if (!isPaired) this.report({ kind: "solutionDiffers", at });
    return true;
  }

  #isSolvedByLast(cells: Cells, at: number): boolean {
    const solution = this.#lastGrid();
    const isPaired = this.#suspects.has(this.count - 1) || this.#isOnLastLine(at);
    const fits = cells.every((digit, cell) => !digit || digit === solution[cell]);
    return isPaired && fits && cells.some(Boolean);
  }

  /** The share of a kept grid's givens that `cells` has too. `NaN` if it has no givens. */
  #share(index: number, cells: Cells): number {
    let [givens, same] = [0, 0];
    for (let cell = 0; cell < 81 && index < this.count; cell++) {
      const given = this.#grids[index * 81 + cell];
      if (given) givens++;
      if (given && given === cells[cell]) same++;
    }
    return same / givens;
  }

  #isOnLastLine(at: number): boolean {
    return !/[\r\n]/.test(this.#text.slice(this.#lastAt, at));
  }

  #matches(sticky: RegExp, at: number): boolean {
    sticky.lastIndex = at;
    return sticky.test(this.#text);
  }

  #keepFirstFaults(): void {
    this.#faults = this.#faults.sort((a, b) => a.at - b.at).slice(0, MAX_PROBLEMS);
  }

  finish(): Puzzles {
    if (this.#overflow) return refusal(this.#locate([this.#overflow])[0] as Problem);
    if (this.events === 0) return refusal({ kind: "noPuzzle", line: 1, column: 1 });
    if (this.#suspects.size < this.count || this.#faultCount > 0) {
      for (const [index, kind] of this.#suspects) this.reject(index, kind);
    }
    if (this.#solutions * 2 >= this.count) {
      for (const index of this.#unpaired) this.reject(index, "solutionAlone");
    }
    const lines = new Uint32Array(this.count - this.#rejected.size);
    const plays = new Map<number, Play>();
    const placeOf = locator(this.#text);
    for (let index = 0, kept = 0; index < this.count; index++) {
      if (this.#rejected.has(index)) continue;
      if (kept < index) this.#grids.copyWithin(kept * 81, index * 81, (index + 1) * 81);
      const play = this.#plays.get(index);
      if (play) plays.set(kept, play);
      lines[kept++] = placeOf(this.#offsets[index] ?? 0).line;
    }
    const used = this.#grids.subarray(0, lines.length * 81);
    // A view keeps its whole buffer alive, and a copy needs room for both.
    const grids = used.length > this.#grids.length * 0.6 ? used : used.slice();
    this.#keepFirstFaults();
    const problems = this.#locate(this.#faults);
    return { grids, lines, plays, problems, problemCount: this.#faultCount };
  }

  #locate(faults: readonly Fault[]): Problem[] {
    const placeOf = locator(this.#text);
    return faults.map(({ at, ...cause }) => ({ ...cause, ...placeOf(at) }));
  }
}

/** Turns rising offsets into lines and columns, in one pass over the text. */
export function locator(text: string): (at: number) => { line: number; column: number } {
  const lineEnd = /\r\n?|\n/g;
  let [line, start] = [1, 0];
  let hasNext = lineEnd.test(text);
  return (at) => {
    for (; hasNext && lineEnd.lastIndex <= at; hasNext = lineEnd.test(text)) {
      line++;
      start = lineEnd.lastIndex;
    }
    return { line, column: Math.max(at - start, 0) + 1 };
  };
}
