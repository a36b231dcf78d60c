/** A jigsaw's regions as letters, and the forums' killer cages as arrows. Neither is a classic. */
import { isRegionMap } from "../cells.js";
import { type Notation, spanOf } from "../passage.js";

export const otherRules: Notation = {
  pattern: /\b(?:[a-i][\s,]{0,2}){80}[a-i]\b|(?<!\S)(?=\w{0,9}[<>^])[\w<>^`',.]{81}(?!\S)/gi,
  claim(match) {
    if (match[0].split(/[<>^]/).length > 20) {
      return { ...spanOf(match), reading: { kind: "otherRules", at: match.index } };
    }
    const regions = (match[0].match(/\w/g) ?? []).map((letter) => Number.parseInt(letter, 36));
    return isRegionMap(regions) ? { ...spanOf(match), hasOtherRules: true } : undefined;
  },
};
