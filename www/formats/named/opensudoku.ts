/**
 * A game as OpenSudoku saves it: `version: 2`, then `value|notes|editable|` for each cell. Notes are
 * a list of digits in version 1 and a mask later, and version 4 has two sets of them.
 */
import { isFault, maskOf, readCells } from "../cells.js";
import { type Notation, spanOf } from "../passage.js";

export const openSudoku: Notation = {
  pattern: /version: (\d)\s{1,9}(\d+\|[\d|,-]*)/g,
  claim(match) {
    const [version, fields] = [Number(match[1]), (match[2] ?? "").split("|").filter(Boolean)];
    const width = version < 4 ? 3 : 4;
    const cells = Array.from({ length: fields.length / width }, (_, cell) =>
      fields.slice(cell * width, (cell + 1) * width),
    );
    const source = { at: match.index, text: "" };
    const digits = cells.map(([value = ""]) => value);
    const values = readCells(digits, source);
    if (isFault(values)) return { ...spanOf(match), reading: values };
    const stray =
      fields[81 * width] ?? cells.find((cell) => !/^[01]$/.test(`${cell.at(-1)}`))?.at(-1);
    if (stray) return { ...spanOf(match), reading: { kind: "scrap", text: stray, at: source.at } };

    const marks = Uint16Array.from(cells, ([value, notes = ""]) =>
      value !== "0" ? 0 : version === 1 ? maskOf(notes) : Number(notes) & 0x1ff,
    );
    const reading = values.map((value, cell) => (cells[cell]?.at(-1) === "0" ? value : 0));
    return { ...spanOf(match), reading, play: { marks }, progress: values };
  },
};
