/** Game ids of Simon Tatham's Solo, such as `3x3:b9a6_1…`, where a letter is a run of blanks. */
import { readCells } from "../cells.js";
import { endOf, type Notation } from "../passage.js";

export const tatham: Notation = {
  // The boxes' size, or a jigsaw's; any other rules; a symmetry and a difficulty.
  pattern:
    /\b([2-5]x[2-5]|\d\d?j)([jkx]*)(?:[rm]d?\d|a)?(?:d[a-z])?(?::|%3A)(d?:k:[\d:]*|[\w,]+)(?![\w.])/g,
  claim(match) {
    const [, size, rules, data = ""] = match;
    const span = { at: endOf(match) - data.length, end: endOf(match) };
    if (/^[\dx_]{81}$/.test(data)) return undefined;
    // JSudoku writes its killers as "3x3::k:…".
    if (size !== "3x3" || rules || data.includes(":k:")) {
      return { ...span, reading: { kind: "otherRules", at: match.index } };
    }
    const [cells = ""] = data.slice(0, 999).split(",");
    const fields = (cells.match(/\d+|[^_]/g) ?? []).flatMap((part) =>
      /[a-z]/.test(part) ? Array<string>(part.charCodeAt(0) - 96).fill("0") : part,
    );
    const reading = readCells(fields, { at: span.at, text: cells });
    return { at: span.at, end: span.at + cells.length, reading };
  },
};
