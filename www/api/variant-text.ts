import type { FormatStyle } from "../formats/format.js";
import { ParseError } from "../formats/parse-error.js";
import { describeProblem } from "../formats/problem.js";
import { readAnyPuzzles } from "../formats/variants/read.js";
import { formatVariant } from "../formats/variants/write.js";
import { inEnglish } from "../i18n/translate.js";
import type { Puzzle } from "./variant-puzzle.js";
import { conflicts } from "./variant-solving.js";

/**
 * Every puzzle in a text, or in the bytes of a file, in order: classics and variants alike. There
 * is at least one. Throws `ParseError` at the first thing that is incomplete or ambiguous.
 */
export function parse(input: string | Uint8Array): Puzzle[] {
  const { grids, lines, variants, problems } = readAnyPuzzles(input);
  const [problem] = problems;
  if (problem) {
    throw new ParseError(inEnglish(describeProblem(problem)), problem.line, problem.column);
  }
  return Array.from(lines, (line, index) => {
    const variant = variants.get(index);
    if (!variant) return { rules: { size: 9 }, givens: grids.slice(index * 81, (index + 1) * 81) };
    try {
      conflicts(variant);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const place = { kind: "refusedRules", line, column: 1, text: error.message } as const;
      throw new ParseError(inEnglish(describeProblem(place)), line);
    }
    return variant;
  });
}

/** Writes a puzzle as text that `parse` reads back. The text has no final line end. */
export function format(puzzle: Puzzle, style: FormatStyle): string {
  // The solver's own check of the rules and the givens, with its errors.
  conflicts(puzzle);
  return formatVariant(puzzle, style);
}
