/**
 * Where a text has its puzzles: between which kinds of line, and after which words. A list is
 * regular, so even a puzzle cut to one digit shows by standing in such a place.
 */
import { hasClash } from "./cells.js";

/** Neighbours that are not lines. `ANY` stands for one that tells nothing. */
export const [PUZZLE, EDGE, ANY] = ["<puzzle>", "<edge>", "<any>"];

/** A cell or a run of them, or what a cut leaves of "null". */
const CELLS =
  /(?<![\w.*?#-])(?:\du8|[\d._*?-][\d._*x?-]*|x[\d.x]*|none|null|nan?|n[a-z]{0,2}$)(?![\w.*?-])/gi;
const MARKS = /[\s,;:|/!+=[\]{}()"'`]/g;
/** The start of a row or a border, with no digit in it yet. */
const FRAME = /^\s*(?:(?:\[[[ ]|\|)[\s|[\]",]*|\+[+=-]*|\*-+|(?:"*[,;\t]"*){1,7})$/;
/** More than a number: a digit beside two blanks, three spaced cells, or a cell among bars. */
const UNMISTAKABLE =
  /^(?=.*\d)(?:.*([._?-])\1|.*\||(?!.*\d\d).*[,;]{2}|(?=.*[0.])\W*(?:[\d.][ ,:]+){2}[\d.])/;
/** A rule between columns, an ornament, a mail's signature mark, a date or a time. */
const NEVER =
  /--[:|+]+--|^ *([-*_]{2,9}) \d+ \1 *$|^-- ?$|^\s*(?:\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-]\d{4}|\d\d?:\d\d)\b/;
/** Longer lines are prose or lists on one line, where only what is evident counts. */
const LONGEST = 200;

export class Places {
  readonly #keys = new Set<string>();
  /** Leads so long that they open a puzzle wherever they stand, such as a site's address. */
  readonly #openings = new Set<string>();
  readonly #alphabet = new Set("123456789");
  #lastPlace = "";
  #repeats = 0;
  /** Whether each puzzle is on one line. */
  areLines = true;

  add(lead: string, text: string, trail: string, before: string, after: string): void {
    this.areLines &&= !text.includes("\n");
    // In a long list, nearly every puzzle stands as the one before it does.
    const place = [before, after, lead, trail].join("\n");
    if (place === this.#lastPlace && ++this.#repeats > 20) return;
    this.#lastPlace = place;
    const start = text.slice(0, LONGEST);
    for (const character of start.slice(0, 40)) this.#alphabet.add(character);
    if (/[^\d\s]{8}/.test(lead) && lead.length < LONGEST && this.#openings.size < 9) {
      this.#openings.add(lead);
    }
    // The first cell may stand after a label, or some lines into the brackets.
    const lines = (lead.slice(-LONGEST) + start.slice(0, Math.max(start.search(CELLS), 0))).split(
      "\n",
    );
    const own = leadShape(lines.pop() ?? "");
    const above = lines.length > 0 ? shape(lines.at(-1) ?? "") : before;
    for (const end of new Set(["", shape(trail)])) {
      this.#keys.add(keyOf(above, after, own, end));
      if (after !== EDGE) this.#keys.add(keyOf(ANY, after, own, end));
      if (above !== EDGE) this.#keys.add(keyOf(above, ANY, own, end));
      if (after === PUZZLE) this.#keys.add(keyOf(PUZZLE, PUZZLE, own, end));
    }
  }

  /**
   * Where the line has a few cells in a puzzle's place, or -1. Before the first puzzle and after
   * the last, the outer side tells nothing, and is tried as `ANY` too.
   */
  stubIn(line: string, before: string, after: string, orBefore: string, orAfter: string): number {
    if (this.#keys.size === 0 || line.length > LONGEST) return -1;
    const opening = [...this.#openings].find((lead) => line.startsWith(lead));
    if (opening) return opening.length;
    const isPlace = (lead: string, trail = ""): boolean =>
      this.#keys.has(keyOf(before, after, lead, trail)) ||
      this.#keys.has(keyOf(orBefore, orAfter, lead, trail));
    if (FRAME.test(line)) return isPlace("") ? 0 : -1;
    if (NEVER.test(line)) return -1;
    for (const { 0: cells, index } of line.matchAll(CELLS)) {
      const start = [...cells.slice(0, 9).replace(/(?<=\d)\.$/, "")];
      const fits = /[a-w]/i.test(cells) || start.every((cell) => this.#alphabet.has(cell));
      if (!fits || hasClash(start.map((cell) => Number(cell) || 0))) continue;
      const [lead, rest] = [leadShape(line.slice(0, index)), line.slice(index)];
      const isBare = !rest.replace(CELLS, "").replace(MARKS, "");
      if (isBare && lead === "" && UNMISTAKABLE.test(line)) return index;
      if (isPlace(lead, isBare ? "" : shape(rest.slice(cells.length)))) return index;
    }
    // A lead, and then only the marks that open a row.
    return /[^\s,;|].*[|["'][\s|["',]*$/.test(line) &&
      /\p{L}/u.test(line) &&
      isPlace(leadShape(line))
      ? 0
      : -1;
  }
}

/** A lead or an opening mark says enough. Without one, only the next line tells a heading. */
function keyOf(before: string, after: string, lead: string, trail: string): string {
  const isOpened = lead || /[^\w>]$|^`/.test(before);
  return [before, isOpened ? ANY : after, lead, /\p{L}/u.test(lead) ? "" : trail].join("\n");
}

/** What is left of a text when its words, numbers and spacing are all alike. */
export function shape(text: string): string {
  return text
    .slice(0, LONGEST)
    .replace(/[\p{L}\d]+/gu, (word) => (/\d/.test(word) ? "0" : "a"))
    .replace(/a(?: +a)+/g, "a")
    .replace(/\s+/g, " ")
    .trim();
}

/** The word just before a value is kept, unless it is a field. The marks that open it are not. */
function leadShape(text: string): string {
  const bare = text.replace(/[\s[{("'`|*,;]+$/, "");
  const isField = /[,;\t|]/.test(text.slice(bare.length));
  const [, word = ""] = (!isField && /(\p{L}+)(?:\d*["']? ?[=:])?$/u.exec(bare)) || [];
  if (/^\W*\p{L}$/u.test(bare)) return "a label";
  return shape(bare) + (bare && isField ? "," : word);
}
