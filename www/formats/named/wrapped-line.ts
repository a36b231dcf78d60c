/** A line of 81 cells that was broken: by mail or an editor, or into its three bands. */
import { hasClash, isFault, readCells } from "../cells.js";
import type { Notation } from "../passage.js";

const PIECE = / *([\d._*x?,| -]*[\d._*x?-])[,| ]*=?(?:\n\n?|$)/iy;
const WHOLE_LINE = /[\d.]{81}|(?:[\d.][ ,]){80}/;
/** How far to look for a line that the same mail did not break. */
const REACH = 400;

export const wrappedLine: Notation = {
  pattern: /^ {0,40}(?![\d.]{81})(?=(?:[\d._*x?-][ ,|]{0,3}){18})[\d._*x?-]/gim,
  claim(match, text) {
    const at = match.index + match[0].length - 1;
    const lengths: number[] = [];
    let [cells, end] = ["", at];
    PIECE.lastIndex = at;
    while (cells.length < 81 && lengths.length < 5) {
      const [all, piece] = PIECE.exec(text) ?? [];
      // A word is one cell, a box's three, a row, or the whole piece.
      const sizes = new Set(piece?.split(/[ ,|]+/).map(({ length }) => length));
      if (!all || !piece || sizes.size > 1 || piece.includes(",,")) return undefined;
      end = PIECE.lastIndex - all.length + all.trimEnd().length;
      lengths.push(piece.replace(/[ ,|]/g, "").length);
      cells += piece.replace(/[ ,|]/g, "");
    }
    const reading = readCells(cells, { at, text: "" });
    const [width = 0, last = 0] = [lengths[0], lengths.at(-1)];
    if (isFault(reading) || lengths.length < 2 || !/\d/.test(cells)) return undefined;
    if (lengths.every((length) => length === 27)) return { at, end, reading };

    // Otherwise this may be a puzzle cut short, and a number that happens to fill it up.
    const isEven = lengths.slice(0, -1).every((length) => Math.abs(length - width) <= 1);
    const isNumber = last === 1 && /[1-9]$/.test(cells);
    const isMail = isEven && last <= width + 1 && !isNumber && !hasClash(reading);
    const around = text.slice(Math.max(0, at - REACH), end + REACH);
    return isMail && !WHOLE_LINE.test(around) ? { at, end, reading } : undefined;
  },
};
