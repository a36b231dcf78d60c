/** The sections of an `.sdk` file that follow its `[Puzzle]`, which is nine plain rows. */
import { isFault, readCells } from "../cells.js";
import { type Notation, spanOf } from "../passage.js";

export const sdk: Notation = {
  pattern:
    /^\[(?:state\]((?:\s{0,9}[\d.x]){0,81})|(?:pencil ?marks|colou?rs)\](?:\s{0,9}^[^[\n]*\d.*|\s{1,9}^[ ,.]+$){0,9})/gim,
  claim(match) {
    const state = readCells(match[1]?.replace(/\s/g, "") ?? "", { at: 0, text: "" });
    return { ...spanOf(match), progress: isFault(state) ? undefined : state };
  },
};
