/** Givens listed as `r1c1=5`. They are only reported, as they may as well be a solver's moves. */
import { excerpt } from "../cells.js";
import { type Notation, spanOf } from "../passage.js";

export const cellList: Notation = {
  // Fewer than 17 are no puzzle.
  pattern: /(?:r\dc\d ?[=:] ?\d[\s,;]{0,9}){16,80}r\dc\d ?[=:] ?\d/gi,
  claim: (match) => ({
    ...spanOf(match),
    reading: { kind: "scrap", text: excerpt(match[0].replace(/\s+/g, " ")), at: match.index },
  }),
};
