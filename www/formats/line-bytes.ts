/**
 * A puzzle's 81 cells to and from their 81 bytes of ASCII, four at a time. Long lists go this way
 * in the page and in the command, because making strings of them takes longer than solving them.
 */

/** A factor that repeats a byte through a word. */
const EACH = 0x01010101;

export const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** 1 in each byte that is above 0. No byte may be above 16. */
const filledOf = (cells: number): number => ((cells + 15 * EACH) >> 4) & EACH;

/** A blank is ".", and a digit is "0", which is two further, plus itself. */
const symbolsOf = (cells: number, isDigit: number): number =>
  (cells + (isDigit << 1) + 0x2e * EACH) | 0;

const sumOfBytes = (word: number): number => Math.imul(word, EACH) >>> 24;

/** Writes the cells at `from` as the characters at `to`, with "." for a blank. */
export function writeCells(grids: DataView, from: number, text: DataView, to: number): void {
  for (let cell = 0; cell < 80; cell += 4) {
    const cells = grids.getInt32(from + cell, true);
    text.setInt32(to + cell, symbolsOf(cells, filledOf(cells)), true);
  }
  const last = grids.getUint8(from + 80);
  text.setUint8(to + 80, symbolsOf(last, filledOf(last)));
}

/**
 * Reads the characters at `from` as the cells at `to`, and returns how many are blank. It returns
 * -1 unless all are digits or full stops, and the blanks all written alike.
 */
export function readCells(text: DataView, from: number, grids: DataView, to: number): number {
  let wrong = 0;
  let digits = 0;
  let filled = 0;
  for (let cell = 0; cell <= 80; cell += 4) {
    // The last cell has its word to itself, so full stops make up the rest.
    const symbols =
      cell < 80 ? text.getInt32(from + cell, true) : text.getUint8(from + cell) | 0x2e2e2e00;
    const isDigit = (symbols >> 4) & EACH;
    const cells = symbols & Math.imul(isDigit, 15);
    // Any other character either does not come back from its cell, or makes a cell above 9.
    wrong |= (symbols ^ symbolsOf(cells, isDigit)) | ((cells + 6 * EACH) & (16 * EACH));
    digits = (digits + isDigit) | 0;
    filled = (filled + filledOf(cells)) | 0;
    if (cell < 80) grids.setInt32(to + cell, cells, true);
    else grids.setUint8(to + cell, cells);
  }
  const isMixed = digits !== filled && sumOfBytes(digits) < 81;
  return wrong || isMixed ? -1 : 81 - sumOfBytes(filled);
}
