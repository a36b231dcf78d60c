/**
 * Simple Sudoku's `.ss` is nine rows with bars. What it copies has three framed grids: the givens,
 * the game so far, and the candidates. Only that sequence needs more than the loose reader.
 */
import { isFault, maskOf, readCells } from "../cells.js";
import { type Notation, spanOf } from "../passage.js";

const GRID = /\*-{11}\*((?:\s{1,9}\|.{11}\|){11})\s{1,9}\*-{11}\*/.source;
const MARKS = /\*-{20,200}\*((?:\s{1,9}\|.{20,200}\|){11})\s{1,9}\*-{20,200}\*/.source;

export const simpleSudoku: Notation = {
  pattern: new RegExp(`${GRID}(?:\\s{1,20}${GRID})?\\s{1,20}${MARKS}`, "g"),
  claim(match) {
    const [, first = "", second = first, third = ""] = match;
    const [givens, progress] = [first, second].map((grid) =>
      readCells(grid.replace(/[\s|+-]/g, ""), { at: match.index, text: "" }),
    );
    const marks = third.match(/\d+/g) ?? [];
    if (!givens || !progress || isFault(givens) || isFault(progress)) return undefined;
    const fits = (digit: number, cell: number): boolean =>
      !digit || (digit === progress[cell] && marks[cell] === String(digit));
    if (marks.length !== 81 || !givens.every(fits)) return undefined;
    const masks = Uint16Array.from(marks, (text, at) => (progress[at] ? 0 : maskOf(text)));
    return { ...spanOf(match), reading: givens, play: { marks: masks }, progress };
  },
};
