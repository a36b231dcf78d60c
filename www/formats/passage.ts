/** Running text as its readers see it: cleaned, with a record of what has been read. */
import { type Cells, isFault } from "./cells.js";
import { fold, withoutComments } from "./clean.js";
import { type Findings, OTHER_RULES, type Play } from "./findings.js";
import type { Fault } from "./problem.js";

/** A stretch of text, and what it holds. */
export interface Claim {
  readonly at: number;
  readonly end: number;
  /** A grid or a fault. Without one, the text only goes with the puzzle before it. */
  readonly reading?: Cells | Fault;
  readonly play?: Play;
  /** What the stretch says of the puzzle before it: a player's digits, or that it is no classic. */
  readonly progress?: number[];
  readonly hasOtherRules?: boolean;
}

/** A named format that may stand anywhere in running text. */
export interface Notation {
  /** Where it may start. It must be global, and take linear time. */
  readonly pattern: RegExp;
  /** `undefined` declines the match, which is then left to the other readers. */
  claim(match: RegExpExecArray, text: string): Claim | undefined;
}

export const endOf = (match: RegExpExecArray): number => match.index + match[0].length;

export const spanOf = (match: RegExpExecArray): Claim => ({ at: match.index, end: endOf(match) });

/** How far before a grid its label is looked for. */
const LABEL_REACH = 80;
/** How much prose may part a grid from its title. */
const PROSE_REACH = 2000;
const REMARK = /.{1,40}$/my;

/** The title above the prose that ends `text`. A menu names variants too, but in short lines. */
function titleAboveProse(text: string): string {
  const lines = text.split("\n").filter((line) => /\p{L}/u.test(line));
  const index = lines.map((line) => /.{50}|[.!?:]$/.test(line.trim())).lastIndexOf(false);
  return index < lines.length - 1 ? (lines[index] ?? "") : "";
}

export class Passage {
  readonly text: string;
  readonly findings: Findings;
  /** The start and the end of each stretch that was read or reported, in order. */
  readonly spans: number[] = [];
  readonly #withComments: string;
  readonly #name: string;
  readonly #placeOf: (at: number) => number;
  #labelStart = 0;

  /** `place` finds an offset of `text` in the whole input, where `text` may be a named field. */
  constructor(text: string, findings: Findings, place: (at: number) => number, name: string) {
    const folded = fold(text);
    this.#withComments = folded.text;
    this.text = withoutComments(this.#withComments);
    this.findings = findings;
    this.#name = name;
    this.#placeOf = (at) => place(folded.originOf(at));
  }

  take({ at, end, reading, play, progress, hasOtherRules }: Claim): void {
    const from = Math.max(this.#labelStart, at - LABEL_REACH);
    let label = (from ? "" : this.#name) + this.#withComments.slice(from, at);
    if (from > this.#labelStart) {
      const above = this.#withComments.slice(Math.max(this.#labelStart, at - PROSE_REACH), at);
      const title = titleAboveProse(above);
      if (OTHER_RULES.test(title)) label = `${title}\n${label}`;
    }
    if (reading && isFault(reading)) this.report(reading);
    else if (reading) this.findings.add(reading, this.#placeOf(at), label, play);
    if (progress) this.findings.addProgress(progress);
    // A remark that ends the puzzle's line is about it, and not about the next.
    REMARK.lastIndex = end;
    const [remark = ""] = REMARK.exec(this.#withComments) ?? [];
    const namesRules = reading && OTHER_RULES.test(remark);
    if (hasOtherRules || namesRules) this.findings.addOtherRules(this.#placeOf(at));
    this.#labelStart = end + (namesRules ? remark.length : 0);
    this.spans.push(at, end);
  }

  report(fault: Fault): void {
    this.findings.report({ ...fault, at: this.#placeOf(fault.at) });
  }
}
