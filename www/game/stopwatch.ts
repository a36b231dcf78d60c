/** Adds up the stretches during which it was running. */
export class Stopwatch {
  readonly #now: () => number;
  #before = 0;
  #startedAt: number | undefined;

  constructor(now: () => number) {
    this.#now = now;
  }

  get milliseconds(): number {
    const running = this.#startedAt === undefined ? 0 : this.#now() - this.#startedAt;
    return Math.round(this.#before + running);
  }

  set milliseconds(value: number) {
    this.#before = value;
    if (this.#startedAt !== undefined) this.#startedAt = this.#now();
  }

  run(isRunning: boolean): void {
    if (isRunning === (this.#startedAt !== undefined)) return;
    this.#before = this.milliseconds;
    this.#startedAt = isRunning ? this.#now() : undefined;
  }
}
