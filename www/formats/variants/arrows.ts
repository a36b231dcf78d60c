/** The forums' killers: 81 characters, each a cage's sum or an arrow towards the cell that has it. */
import { BAD_RULES, cagesOf, type Find, upTo } from "./notation.js";

const SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij";
/** By their places, the eight directions round a cell. */
const ARROWS = "`^'< >,v.";

export function* arrowKillers(text: string): Generator<Find> {
  for (const { 0: word, index } of text.matchAll(
    /(?<![^\s"=])[\dA-Za-jv<>^`',.]{40,99}(?![^\s"])/g,
  )) {
    if (word.split(/[<>^v`]/).length < 16) continue;
    const heads = upTo(word.length).map((cell) => headOf(word, cell));
    const sums = [...word].map((character) => SUMS.indexOf(character));
    const rules = { size: 9, cages: cagesOf(heads, sums) };
    const isLost = word.length === 81 && heads.includes(-1);
    const reading = isLost ? BAD_RULES : { rules, givens: sums.map(() => 0) };
    yield { at: index, end: index + word.length, reading };
  }
}

/** The cell with the sum that the arrows lead to, or -1 if they leave the grid or go round. */
function headOf(word: string, start: number): number {
  let [row, column] = [Math.floor(start / 9), start % 9];
  for (let steps = 0; steps < 81 && column >= 0 && column < 9 && word[row * 9 + column]; steps++) {
    const arrow = ARROWS.indexOf(word.charAt(row * 9 + column));
    if (arrow < 0) return row * 9 + column;
    row += Math.floor(arrow / 3) - 1;
    column += (arrow % 3) - 1;
  }
  return -1;
}
