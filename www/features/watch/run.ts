/** A trace, and what is known of its whole length: the furthest move, the depths and the time. */
import type { Trace } from "../../api/backtrack.js";

export type Backtrack = (grid: Uint8Array) => Trace;

/** A run is explored this far at once. Most end sooner, and so can be plotted whole. */
export const LOOK_AHEAD = 2_000_000;
export const MOST_SAMPLES = 512;

/** Privacy tools can stop the clock, so a slice is bounded in new moves as well as in time. */
const MOST_MOVES_A_SLICE = 2 ** 22;
/** A run that ends within the look-ahead is timed by repeating it for this long. */
const TIMING_MS = 5;
const MOST_TIMING_REPEATS = 500;

export class Run {
  readonly givens: Uint8Array;
  /** For reading. Move it with `seekFor`, which keeps the samples. */
  readonly trace: Trace;
  readonly #start: () => Trace;
  #depths = [0];
  #spacing = 1;
  #furthest = { position: 0, depth: 0, placements: 0 };
  #isWhole: boolean;
  #milliseconds = 0;

  constructor(givens: Uint8Array, backtrack: Backtrack) {
    this.givens = givens;
    this.#start = () => backtrack(givens);
    this.trace = this.#start();
    this.#isWhole = this.trace.state !== "running";
    // Knowing the length first spares thousands of samples that would only be thinned out.
    this.trace.seek(LOOK_AHEAD);
    while (this.trace.position >= this.#spacing * MOST_SAMPLES) this.#spacing *= 2;
    this.trace.seek(0);
    this.seekFor(LOOK_AHEAD, Number.POSITIVE_INFINITY);
    this.trace.seek(0);
  }

  /** The furthest position reached so far. */
  get explored(): number {
    return this.#furthest.position;
  }

  /** Whether `explored` is the end of the run. */
  get isWhole(): boolean {
    return this.#isWhole;
  }

  /** The placements that it takes to reach `explored`. */
  get placements(): number {
    return this.#furthest.placements;
  }

  /** The depth at evenly spaced positions, and at `explored`. A short run has every position. */
  get samples(): { position: number; depth: number }[] {
    const samples = this.#depths.map((depth, at) => ({ position: at * this.#spacing, depth }));
    const { position, depth } = this.#furthest;
    return position % this.#spacing === 0 ? samples : [...samples, { position, depth }];
  }

  /** As `Trace.seekFor`. */
  seekFor(position: number, milliseconds: number): boolean {
    const { trace } = this;
    const deadline = performance.now() + milliseconds;
    const limit = Math.min(position, this.explored + MOST_MOVES_A_SLICE);
    for (let left = milliseconds; left >= 0; left = deadline - performance.now()) {
      const due = this.#depths.length * this.#spacing;
      const arrived = this.#hop(Math.min(limit, due), left);
      if (trace.position === due) this.#takeSample();
      if (!arrived || trace.position === limit || trace.state !== "running") break;
    }
    return trace.position === position || (trace.position < position && trace.state !== "running");
  }

  /** The milliseconds of search that it takes to reach `explored`, without pauses or drawing. */
  time(): number {
    if (this.explored > LOOK_AHEAD) return this.#milliseconds;
    // In a short run, stopping for samples costs more than the search does, so it is run afresh.
    const started = performance.now();
    let repeats = 0;
    do {
      this.#start().seek(this.explored);
    } while (++repeats < MOST_TIMING_REPEATS && performance.now() - started < TIMING_MS);
    return (performance.now() - started) / repeats;
  }

  #hop(position: number, milliseconds: number): boolean {
    const { trace } = this;
    const breaksNewGround = trace.position === this.explored;
    const started = performance.now();
    const arrived = trace.seekFor(position, milliseconds);
    if (trace.position > this.explored) {
      if (breaksNewGround) this.#milliseconds += performance.now() - started;
      const { depth, placements, state } = trace;
      this.#furthest = { position: trace.position, depth, placements };
      this.#isWhole = state !== "running";
    }
    return arrived;
  }

  #takeSample(): void {
    if (this.#depths.push(this.trace.depth) <= MOST_SAMPLES) return;
    this.#depths = this.#depths.filter((_, index) => index % 2 === 0);
    this.#spacing *= 2;
  }
}
