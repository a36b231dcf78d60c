/** HoDoKu's library lines, `:0000:x:<cells>:…`, and cells alone in which `+` marks a placed digit. */
import { isFault, readCells } from "../cells.js";
import { endOf, type Notation } from "../passage.js";

export const hodoku: Notation = {
  pattern:
    /(:\d{4}(?:-\w{1,2}){0,2}:[\dx]{0,9}:)([^:\s]*)(?::.*)?|(?<![\w.+])(?=[\d.+]{60})(?=([\d.]{0,81}))\3\+[\d.+]*/g,
  claim(match) {
    const [all, head = "", cells = all] = match;
    const source = { at: match.index + head.length, text: cells };
    const span = { at: source.at, end: endOf(match) };
    // Where no digit follows it, or every digit does, "+" is something else.
    if (!head && /\+(?![1-9])|^(?:\d\+){9}/.test(cells)) return undefined;
    const progress = readCells(cells.replace(/\+(?=[1-9])/g, ""), source);
    if (isFault(progress) || !cells.includes("+")) return { ...span, reading: progress };
    return { ...span, reading: readCells(cells.replace(/\+./g, "."), source), progress };
  },
};
