/** A string of 81 cells with spaces for blanks. Only its quotes, or its field, fix their places. */
import { hasClash } from "../cells.js";
import { type Notation, spanOf } from "../passage.js";

export const spaceBlanks: Notation = {
  // Two spaces or two digits together tell it from 41 spaced cells.
  pattern: /(?<=["']|^)(?=[1-9 ]{0,79}(?: {2}|\d\d))[1-9 ]{81}(?=["']|$)/g,
  claim(match) {
    const reading = [...match[0]].map(Number);
    const isPuzzle = reading.includes(0) && reading.some(Boolean) && !hasClash(reading);
    return isPuzzle ? { ...spanOf(match), reading } : undefined;
  },
};
