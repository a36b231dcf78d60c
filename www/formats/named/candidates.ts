/** 729 characters, on one line or nine: each cell has a place for each digit that it may hold. */
import { maskOf } from "../cells.js";
import { endOf, type Notation, spanOf } from "../passage.js";

const CELL = `(?![.0]{9})${[..."123456789"].map((digit) => `[${digit}.0]`).join("")}`;
export const CANDIDATE_ROW = `(?:${CELL}){9}`;

export const candidates: Notation = {
  // One such row alone is as well a puzzle.
  pattern: new RegExp(`(?<![\\d.])${CANDIDATE_ROW}(?:(?: *\\n *)?${CANDIDATE_ROW}){1,8}`, "g"),
  claim(match, text) {
    const at = match.index;
    const extra = /^[\d.]*/.exec(text.slice(endOf(match), endOf(match) + 729))?.[0].length ?? 0;
    const masks = (match[0].match(/[\d.]{9}/g) ?? []).map(maskOf);
    if (masks.length !== 81 || extra > 0) {
      const count = masks.length + Math.ceil(extra / 9);
      return { at, end: endOf(match) + extra, reading: { kind: "puzzleLength", count, at } };
    }
    const reading = masks.map((mask) => (mask & (mask - 1) ? 0 : Math.log2(mask) + 1));
    if (!reading.some(Boolean)) return { ...spanOf(match), reading: { kind: "marksOnly", at } };
    const marks = Uint16Array.from(masks, (mask, cell) => (reading[cell] ? 0 : mask));
    return { ...spanOf(match), reading, play: { marks } };
  },
};
