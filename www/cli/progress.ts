/** A progress bar on standard error, if that is a terminal and the run is not over at once. */

const PATIENCE_MS = 300;
const REDRAW_MS = 100;
const WIDTH = 24;

export class ProgressBar {
  readonly #total: number | undefined;
  #work = 0;
  #puzzles = 0;
  #nextDraw = performance.now() + PATIENCE_MS;
  #isDrawn = false;

  /** With no `total`, it only counts. */
  constructor(total: number | undefined) {
    this.#total = total;
  }

  advance(work: number, puzzles: number): void {
    this.#work += work;
    this.#puzzles += puzzles;
    if (!process.stderr.isTTY || performance.now() < this.#nextDraw) return;
    this.#nextDraw = performance.now() + REDRAW_MS;
    this.#isDrawn = true;
    const share = Math.min(1, this.#work / (this.#total ?? 1));
    const bar = `[${"#".repeat(Math.round(share * WIDTH)).padEnd(WIDTH, "-")}] ${Math.floor(share * 100)}% `;
    process.stderr.write(
      `\r${this.#total ? bar : ""}${this.#puzzles.toLocaleString("en")} done\x1b[K`,
    );
  }

  /** Makes way for other text. */
  clear(): void {
    if (this.#isDrawn) process.stderr.write("\r\x1b[K");
    this.#isDrawn = false;
  }
}
