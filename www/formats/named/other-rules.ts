/** The marks of a variant. `variants/` reads those, and here they only keep it from the classics. */
import { anyOf } from "../clean.js";
import { type Notation, spanOf } from "../passage.js";

export const otherRules: Notation = {
  pattern: anyOf(
    "gim",
    // Our own rules, on a line above a grid or in JSON.
    /(^rules: *\{.*|"rules": ?\{\s*"size": ?(?!9\b)\d|"(?:cages|regions)": ?\[\s*[{\d])/,
    // A jigsaw's regions as letters.
    /\b((?:[a-i][\s,]{0,2}){80}[a-i])\b/,
    // A killer's cages as arrows.
    /(?<!\S)(?=\S{0,20}[<>^`])[\w<>^`',.]{81}(?!\S)/,
  ),
  claim(match) {
    const [all, rules, letters] = match;
    if (letters) {
      const pairs = letters.replace(/\W/g, "").match(/(.)(?=\1)/g) ?? [];
      return pairs.length > 20 ? { ...spanOf(match), hasOtherRules: true } : undefined;
    }
    if (!rules && all.split(/[<>^v`]/).length < 16) return undefined;
    return { ...spanOf(match), reading: { kind: "otherRules", at: match.index } };
  },
};
