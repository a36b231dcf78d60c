/** A text made piece by piece from another, which knows where each of its characters came from. */
export class Rewritten {
  #done = "";
  /** Joined from time to time, so that millions of pieces are never held at once. */
  #pieces: string[] = [];
  #length = 0;
  /** From each start on, the original stands so many characters further. */
  readonly #starts = [0];
  readonly #shifts = [0];

  /** `String.replace`, remembering the places. */
  static of(text: string, pattern: RegExp, replace: (match: RegExpExecArray) => string): Rewritten {
    const result = new Rewritten();
    let from = 0;
    for (const match of text.matchAll(pattern)) {
      result.append(text.slice(from, match.index), from);
      result.append(replace(match), match.index);
      from = match.index + match[0].length;
    }
    result.append(text.slice(from), from);
    return result;
  }

  append(piece: string, origin: number): void {
    if (!piece) return;
    if (origin - this.#length !== this.#shifts.at(-1)) {
      this.#starts.push(this.#length);
      this.#shifts.push(origin - this.#length);
    }
    this.#length += piece.length;
    if (this.#pieces.push(piece) < 4096) return;
    this.#done += this.#pieces.join("");
    this.#pieces = [];
  }

  get text(): string {
    return this.#done + this.#pieces.join("");
  }

  originOf(at: number): number {
    let [low, high] = [0, this.#starts.length];
    while (high - low > 1) {
      const middle = (low + high) >>> 1;
      if ((this.#starts[middle] as number) <= at) low = middle;
      else high = middle;
    }
    return at + (this.#shifts[low] as number);
  }
}
