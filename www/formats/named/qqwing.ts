/** The numbered steps and the counts that qqwing prints after a puzzle and its solution. */
import { type Notation, spanOf } from "../passage.js";

export const qqwing: Notation = {
  pattern: /(?:^(?:\d+\. Round: \d+ - |Number of [A-Z][\w /]{1,40}: ).{0,120}$\n?){1,999}/gm,
  claim: (match) => ({ ...spanOf(match), end: match.index + match[0].trimEnd().length }),
};
