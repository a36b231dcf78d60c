/**
 * Where a text has its puzzles: between which kinds of line, and after which words. A list is
 * regular, so even a puzzle cut to one digit shows by standing in such a place.
 */
import { hasClash } from "./cells.js";

/** Neighbours that are not lines. `ANY` stands for one that tells nothing. */
export const [PUZZLE, EDGE] = ["<puzzle>", "<edge>"];
const ANY = "<any>";

/** A cell or a run of them, or what a cut leaves of "null". */
const CELLS =
  /(?<![\w.*?#-])(?:\du8?|[\d._*?-][\d._*x?-]*|x[\d.x]*|none|null|nan?|n[a-z]{0,2}$)(?![\w.*?-])/gi;
/** What stands between cells, and what a cut leaves of an escape or of a wide character. */
const MARKS = /[\s,;:|/!+=[\]{}()"'`\\\p{Cs}\ufffd]/gu;
/** The start of a row or a border, with no digit in it yet. */
const FRAME = /^\s*(?:(?:\[[[ ]|[|"])[\s|[\]",]*|\+[+=-]*|\*-+|(?:"*[,;\t]"*){1,7})$/;
/** More than a number: a digit beside two blanks, three spaced cells, or a cell among bars. */
const UNMISTAKABLE =
  /^(?=.*\d)(?:.*([._?-])\1|.*\||(?!.*\d\d).*[,;]{2}|(?=.*[0.])\W*(?:[\d.][ ,:]+){2}[\d.])/;
/** A rule between columns, an ornament, a mail's signature mark, a date or a time. */
const NEVER =
  /--[:|+]+--|^ *([-*_]{2,9}) \d+ \1 *$|^-- ?$|^\s*(?:\d{4}[./-]\d\d?[./-]\d\d?|\d\d?[./-]\d\d?[./-]\d{4}|\d\d?:\d\d)\b/;
/** Longer lines are prose or lists on one line, where only what is evident counts. */
const LONGEST = 200;
const MOST_PAIRS = 10_000;

export class Places {
  readonly #keys = new Set<string>();
  /** Leads so long that they open a puzzle wherever they stand, such as a site's address. */
  readonly #openings = new Set<string>();
  readonly #alphabet = new Set("123456789");
  /** The text's rhythm: how often one shape of line, or a puzzle, follows another. */
  readonly #pairs = new Map<string, number>();
  #puzzles = 0;
  /** What stands above the first puzzle, and below the last. */
  #heading = "";
  #footer = "";
  #lastPlace = "";
  #repeats = 0;
  #isBold = false;
  /** Whether each puzzle is on one line. */
  areLines = true;

  add(lead: string, text: string, trail: string, before: string, after: string): void {
    if (this.#puzzles++ === 0) this.#heading = before;
    this.#footer = after;
    this.addPair(before, PUZZLE);
    this.areLines &&= !text.includes("\n");
    // In a long list, nearly every puzzle stands as the one before it does.
    const place = [before, after, lead, trail].join("\n");
    if (place === this.#lastPlace && ++this.#repeats > 20) return;
    this.#lastPlace = place;
    this.#isBold ||= lead === "**";
    const start = text.slice(0, LONGEST);
    for (const character of start.slice(0, 40)) this.#alphabet.add(character);
    if (/[^\d\s]{8}/.test(lead) && lead.length < LONGEST && this.#openings.size < 9) {
      this.#openings.add(lead);
    }
    // The first cell may stand after a label, or some lines into the brackets.
    const opening = lead.slice(-LONGEST) + start.slice(0, Math.max(start.search(CELLS), 0));
    const lines = opening.split("\n");
    const own = leadShape(lines.pop() ?? "");
    const above = lines.length > 0 ? shape(lines.at(-1) ?? "") : before;
    for (const end of new Set(["", shape(trail)])) {
      this.#keys.add(keyOf(above, after, own, end));
      if (after !== EDGE) this.#keys.add(keyOf(ANY, after, own, end));
      if (above !== EDGE) this.#keys.add(keyOf(above, ANY, own, end));
      if (after === PUZZLE) this.#keys.add(keyOf(PUZZLE, PUZZLE, own, end));
    }
  }

  addPair(above: string, below: string): void {
    const count = this.#count(above, below);
    if (count > 0 || this.#pairs.size < MOST_PAIRS)
      this.#pairs.set(`${above}\n${below}`, count + 1);
  }

  #count(above: string, below: string): number {
    return this.#pairs.get(`${above}\n${below}`) ?? 0;
  }

  /** Whether two such lines come with every puzzle, as stacked headings do. */
  #isRegular(above: string, below: string): boolean {
    return this.#puzzles > 1 && this.#count(above, below) === this.#puzzles;
  }

  /** A cut takes what follows the cells too, so it is enough that the line above calls for them. */
  #isDue(before: string, own: string, after: string): boolean {
    // A heading may still get its puzzle, unless the next heading or more such cells come first.
    const isPending = before === this.#heading && ![before, own, EDGE].includes(after);
    if (before === PUZZLE || isPending || (after === PUZZLE && before !== this.#footer))
      return false;
    const [puzzles, others] = [this.#count(before, PUZZLE), this.#count(before, own)];
    return this.#puzzles > 1 && puzzles > 0 && (others <= 1 || puzzles > others);
  }

  /**
   * Where the line has a few cells in a puzzle's place, or -1. Before the first puzzle and after
   * the last, the outer side tells nothing, and is tried as `ANY` too.
   */
  stubIn(text: string, before: string, after: string, isHead: boolean, isTail: boolean): number {
    if (this.#keys.size === 0 || text.length > LONGEST) return -1;
    const opening = [...this.#openings].find((lead) => text.startsWith(lead));
    if (opening) return opening.length;
    const own = shape(text);
    if (own !== after && after !== PUZZLE && /^0\.?$/.test(own) && this.#isRegular(own, after)) {
      return -1;
    }
    const orBefore = isHead && !this.#isRegular(own, after) ? ANY : before;
    const orAfter = isTail && !this.#isRegular(before, own) ? ANY : after;
    const isDue = this.#isDue(before, own, after);
    const isPlace = (lead: string, trail = ""): boolean =>
      (isDue && !lead && !trail) ||
      this.#keys.has(keyOf(before, after, lead, trail)) ||
      this.#keys.has(keyOf(orBefore, orAfter, lead, trail));
    const line = this.#isBold ? text.replace(/^\*\*|\*\*$/g, "  ") : text;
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
    const opensRow = /[^\s,;|].*[|["'\t][\s|["',]*$/.test(line) && /\p{L}/u.test(line);
    return opensRow && isPlace(leadShape(line)) ? 0 : -1;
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
  const bare = text.replace(/^[[\] ]+$|[\s[{("'`|*,;]+$/, "");
  const isField = /[,;\t|]/.test(text.slice(bare.length));
  const [, word = ""] = (!isField && /(\p{L}+)(?:\d*["']? ?[=:])?$/u.exec(bare)) || [];
  if (/^\W*\p{L}$/u.test(bare)) return "a label";
  return shape(bare) + (bare && isField ? "," : word);
}
