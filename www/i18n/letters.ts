import { LARGEST_NUMERAL, symbolOf } from "../puzzle/digits.js";
import type { Phrase, Value } from "./phrase.js";

/** The catalogue gives such a name to every value that is a digit of the grid, and to no other. */
const DIGIT_NAME = /digits?$/i;

/** The same phrase, with the digits 10 to 16 as A to G. Rows, sums and counts stay numbers. */
export function withLetters(phrase: Phrase, name = ""): Phrase {
  const spell = (value: Value, key: string): Value => {
    if (typeof value === "object") return value instanceof Date ? value : withLetters(value, key);
    const isLarge = typeof value === "number" && value > LARGEST_NUMERAL;
    return isLarge && DIGIT_NAME.test(key) ? symbolOf(value, true) : value;
  };
  if ("items" in phrase) return { ...phrase, items: phrase.items.map((item) => spell(item, name)) };
  const values = Object.entries(phrase.values).map(([key, value]) => [key, spell(value, key)]);
  return { ...phrase, values: Object.fromEntries(values) };
}
