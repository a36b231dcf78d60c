/** A larger digit takes two figures, or a letter. */
export const LARGEST_NUMERAL = 9;

const DECIMAL_DIGIT = /^\p{Nd}$/u;

/** The value of one decimal digit of any script, such as `7`, `７` or `٧`. */
export function digitValue(character: string): number | undefined {
  if (!DECIMAL_DIGIT.test(character)) return undefined;
  // Unicode keeps each script's digits in a run from 0 to 9, and some runs touch.
  const code = character.codePointAt(0) ?? 0;
  let first = code;
  while (DECIMAL_DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** How a digit is written. With `letters`, 10 to 16 are A to G. */
export const symbolOf = (digit: number, letters = false): string =>
  digit.toString(letters ? 36 : 10).toUpperCase();
