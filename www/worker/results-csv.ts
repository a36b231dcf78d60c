/**
 * The CSV of Solve all. A spreadsheet reads 81 digits as a number, quoted or not, and keeps only
 * 15 of them. So a grid that could pass for a number is written as `="…"`, which it reads as text.
 * Only digits and full stops ever go between those quotes.
 */

export const CSV_HEADER = "puzzle,solution,status,line\r\n";
/** By the number of solutions. */
const STATUSES = [",none,", ",one,", ",several,"];
const CHUNK_BYTES = 1 << 22;
/** More than the longest row. */
const ROW_BYTES = 256;

interface Survey {
  readonly solutions: Uint8Array;
  readonly counts: Uint8Array;
}

/** The rows, without the header. It writes bytes, because making strings of the grids would take longer than solving them. */
export class ResultsCsv {
  readonly #chunks: Blob[] = [];
  readonly #bytes = new Uint8Array(CHUNK_BYTES);
  readonly #words = new DataView(this.#bytes.buffer);
  #length = 0;

  /** Adds a row for each of some puzzles, which stand end to end. */
  add(puzzles: Uint8Array, { solutions, counts }: Survey, lines: Uint32Array): void {
    const [givens, answers] = [viewOf(puzzles), viewOf(solutions)];
    for (let index = 0; index < counts.length; index++) {
      if (this.#length > CHUNK_BYTES - ROW_BYTES) this.#flush();
      this.#writeGrid(givens, index * 81, !hasBlanksTogether(puzzles, index * 81));
      this.#writeText(",");
      if (counts[index]) this.#writeGrid(answers, index * 81, true);
      this.#writeText(STATUSES[counts[index] as number] as string);
      this.#writeText(String(lines[index]));
      this.#writeText("\r\n");
    }
  }

  finish(): Blob {
    this.#flush();
    return new Blob(this.#chunks, { type: "text/csv" });
  }

  #writeGrid(grids: DataView, from: number, isLikeNumber: boolean): void {
    if (isLikeNumber) this.#writeText('"=""');
    const words = this.#words;
    const start = this.#length;
    for (let cell = 0; cell < 80; cell += 4) {
      words.setInt32(start + cell, symbolsOf(grids.getInt32(from + cell, true)), true);
    }
    words.setUint8(start + 80, symbolsOf(grids.getUint8(from + 80)));
    this.#length += 81;
    if (isLikeNumber) this.#writeText('"""');
  }

  #writeText(text: string): void {
    for (let at = 0; at < text.length; at++) this.#bytes[this.#length++] = text.charCodeAt(at);
  }

  #flush(): void {
    this.#chunks.push(new Blob([this.#bytes.subarray(0, this.#length)]));
    this.#length = 0;
  }
}

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The characters of four cells at once. A blank is ".", and a digit is "0", two further, plus itself. */
function symbolsOf(cells: number): number {
  const twoIfDigit = ((cells + 0x0f0f0f0f) >> 3) & 0x02020202;
  return (cells + twoIfDigit + 0x2e2e2e2e) | 0;
}

/** A lone full stop may be a decimal point or mark thousands, but no number has two together. */
function hasBlanksTogether(grids: Uint8Array, from: number): boolean {
  for (let at = from; at < from + 80; at++) if (grids[at] === 0 && grids[at + 1] === 0) return true;
  return false;
}
