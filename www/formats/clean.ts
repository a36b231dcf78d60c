/** Reduces running text to the few characters that the readers know, and wipes its comments. */
import { digitValue } from "../puzzle/digits.js";
import { Rewritten } from "./rewritten.js";

/** A form feed gets a line to itself, as it may part two grids or fall inside one. */
export const PAGE_BREAK = "\f";

/** Characters that stand for an ASCII one. The first match wins. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  // biome-ignore lint/suspicious/noControlCharactersInRegex: Ctrl+Z ends files from DOS
  [/[\p{Cf}\x1a]|\p{Variation_Selector}|\u20e3/u, ""],
  [/\f/, `\n${PAGE_BREAK}\n`],
  [/[\r\v\x85\u2028\u2029]/, "\n"],
  [/\s/, " "],
  [/[·•∙⋅・･。○◦□☐▢⬜×]/, "."],
  [/…/, "..."],
  [/[\p{Pd}−ー]/u, "-"],
  [/〇/, "0"],
  [/[│┃║┆┇┊┋╎╏¦‖]/, "|"],
  [/[\u2500-\u257f]/, "="],
  [/[‘’]/, "'"],
  [/[“”„]/, '"'],
  [/[、،]/, ","],
];

export function fold(text: string): Rewritten {
  const known = new Map<string, string>();
  return Rewritten.of(text, /(?:\r\n?|\n)?\f(?:\r\n?|\n)?|\r\n|[^\t\n -~]/gu, ([character]) => {
    const plain = known.get(character) ?? foldCharacter(character);
    known.set(character, plain);
    return plain;
  });
}

function foldCharacter(character: string): string {
  // The full-width forms of ASCII.
  if (character >= "！" && character <= "～") return character.normalize("NFKC");
  const [, lookalike] = LOOKALIKES.find(([pattern]) => pattern.test(character)) ?? [];
  return digitValue(character)?.toString() ?? lookalike ?? character;
}

/** Each form starts with a plain character, which keeps the search fast. */
const NEVER_CELLS = anyOf(
  "gim",
  // "#12" and "Daily # 2" are numbers, "#v1=" a link, "#(" a Lisp array, "#REF!" a broken cell.
  /#(?<=(?:^|[\s,;[\]{}]).)(?!\d{1,9}[a-z]?[:.)]?[ \t,;]|(?<=[a-z] .) \d|#*\d[#\d]*$|v\d+=|(?:2A)?\(|[a-z/0]{3,7}[!?]|N\/A).*/,
  /(?:\/\/(?![\d/]{0,40} *$)|% )(?<=(?:^|[\s,;[\]{}])..).*/,
  /<- [^\n([{]{0,200}$|←.*|-- (?<=[,\]}] {1,9}...).*/,
  /\/\*(?<=(?:^|[\s,;[\]{}(])..)[\s\S]*?(?:\*\/|(?![\s\S]))/,
  /<!--[\s\S]*?(?:-->|(?=<!--)|(?![\s\S]))/,
  // What forums and mail put round a grid, and line ends written as escapes.
  /\[\/?(?:code|quote|pre|tt|b)\]|<\/?(?:pre|code|br|p|b|strong) ?\/?>|&nbsp;|^>[> ]{0,9}|\\[rn]/,
  // A cell inside a constructor, whose brackets would hide the row around it.
  /\b(?:Some|Optional|np\.u?int\d\d?)\((\d)\)|\bJust (\d)/,
);
/** Too many cells for a row or a band. */
const PUZZLE_LIKE = /(?:[\d._*x?-][ ,/|]{0,3}){28}/;
/** A row or a puzzle, which a comment may follow. Other numbers are ids. */
const MANY_CELLS = /(?<![\d.])[\d.]{9}(?![\d.])|[\d._*x?-]{28}|(?:\b\d[ ,|]+){8}/;

/** Every character that is left keeps its place. */
export function withoutComments(text: string): string {
  return Rewritten.of(text, NEVER_CELLS, ({ 0: found, 1: inner, 2: bare, index }) => {
    if (inner ?? bare) return `${inner ?? bare}`.padEnd(found.length);
    // A comment that never closes hides nothing, and nor does a name with such a mark in it.
    if (/^(?:\/\*|<!--)/.test(found)) return /(?:\*\/|-->)$/.test(found) ? wipe(found) : found;
    if (!PUZZLE_LIKE.test(found) || found.split(/\d/, 9).length < 9) return wipe(found);
    const before = text.slice(text.lastIndexOf("\n", index) + 1, index);
    // Two or more marks start a Markdown heading.
    if (!before && /^#{2,6} /.test(found)) return found.replace(/#+/, wipe);
    return /[\p{L}\d]/u.test(before) && !MANY_CELLS.test(before) ? found : wipe(found);
  }).text;
}

/** The same lines and columns, with nothing in them. */
export function wipe(text: string): string {
  return text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));
}

export function anyOf(flags: string, ...forms: readonly RegExp[]): RegExp {
  return new RegExp(forms.map((form) => form.source).join("|"), flags);
}
