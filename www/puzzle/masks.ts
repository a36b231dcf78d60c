/** A set of digits as a number, with bit 0 for the digit 1. */

/** A blank gives the empty set. */
export const maskOf = (digit: number): number => (1 << digit) >> 1;

export function digitsIn(mask: number): number[] {
  const digits: number[] = [];
  for (let digit = 1; maskOf(digit) <= mask; digit++) if (mask & maskOf(digit)) digits.push(digit);
  return digits;
}
