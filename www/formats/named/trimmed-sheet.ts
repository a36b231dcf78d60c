/** Nine rows of a spreadsheet that have lost their last tabs: on every line, or at the very end. */
import { hasClash, isFault, readRows } from "../cells.js";
import { endOf, type Notation, spanOf } from "../passage.js";

const ROW = /(?:[1-9]?\t){0,8}[1-9]?/.source;

export const trimmedSheet: Notation = {
  // No other row may touch the nine.
  pattern: new RegExp(
    `^(?=[\\d\\t])(?<!^[\\d\\t]{1,20}\\n)${ROW}(?:\\n${ROW}){8}(?<!\\n)$(?!\\n[\\d\\t]+$)`,
    "gm",
  ),
  claim(match, text) {
    const rows = match[0].split("\n").map((line) => line.split("\t"));
    const short = rows.filter(({ length }) => length < 9);
    // In a list, a short last row is more likely a puzzle cut short.
    const isAlone = (): boolean =>
      !text.slice(Math.max(0, match.index - 500), match.index).includes("\t") &&
      !/\S/.test(text.slice(endOf(match), endOf(match) + 500));
    const isTrimmed =
      !/\t$/m.test(match[0]) || (short[0] === rows[8] && !match[0].endsWith("\t") && isAlone());
    if (short.length === 0 || short.length === 9 || !isTrimmed) return undefined;
    const padded = rows.map((row) => [...row, ...Array(9 - row.length).fill("")]);
    const reading = readRows(padded.map((fields) => ({ at: match.index, text: "", fields })));
    // Had the tabs been lost anywhere else, the digits would have moved, and would likely clash.
    return isFault(reading) || hasClash(reading) ? undefined : { ...spanOf(match), reading };
  },
};
