/** Moves a run along in slices of time, so that the page keeps answering. */
import type { Run } from "./run.js";

/** In moves a second. The last is flat out. */
export const SPEEDS = [1, 2, 5, 10, 30, 100, 1e3, 1e4, 1e5, 1e6, Number.POSITIVE_INFINITY] as const;
export const FIRST_SPEED = 2;

const SLICE_MS = 16;
/** Time spent in a hidden tab, or in a stall, is not made up for in one leap. */
const LONGEST_TICK_MS = 250;

/** `seeking` is on the way to a position, and `finishing` on the way to the end. */
export type Activity = "paused" | "playing" | "seeking" | "finishing";

export class Player {
  speed: number = FIRST_SPEED;
  #run: Run;
  #activity: Activity = "paused";
  #target = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #onChange: () => void;

  /** `onChange` is called after each slice that moved the run, and on coming to rest. */
  constructor(run: Run, onChange: () => void) {
    this.#run = run;
    this.#onChange = onChange;
  }

  get run(): Run {
    return this.#run;
  }

  get activity(): Activity {
    return this.#activity;
  }

  /** Whether it goes on until it is stopped, or the run ends. */
  get isRolling(): boolean {
    return this.#activity === "playing" || this.#activity === "finishing";
  }

  /** Where the run is, or will be once a seek has arrived. */
  get heading(): number {
    return this.#activity === "seeking" ? this.#target : this.#run.trace.position;
  }

  load(run: Run): void {
    this.#run = run;
    this.pause();
  }

  /** Makes a move at once. From the end, it starts again. */
  play(): void {
    const { trace } = this.#run;
    if (trace.state !== "running") trace.seek(0);
    this.#begin("playing");
    this.#playSlice(1, performance.now());
  }

  pause(): void {
    this.halt();
    this.#onChange();
  }

  /** Stops without telling anyone. */
  halt(): void {
    this.#begin("paused");
  }

  stepBy(moves: number): void {
    this.seek(Math.max(0, this.heading + moves));
  }

  /** `Infinity` is the end, which may never come. */
  seek(position: number): void {
    const { explored, isWhole } = this.#run;
    this.#target = isWhole ? Math.min(position, explored) : position;
    this.#begin(Number.isFinite(this.#target) ? "seeking" : "finishing");
    this.#seekSlice();
  }

  #begin(activity: Activity): void {
    clearTimeout(this.#timer);
    this.#activity = activity;
  }

  #seekSlice(): void {
    if (this.#run.seekFor(this.#target, SLICE_MS)) this.halt();
    else this.#timer = setTimeout(() => this.#seekSlice());
    this.#onChange();
  }

  /** `owed` is the moves that are due, with a fraction carried from one slice to the next. */
  #playSlice(owed: number, lastTick: number): void {
    const { trace } = this.#run;
    const now = performance.now();
    const isFlatOut = !Number.isFinite(this.speed);
    const earned = (this.speed * Math.min(now - lastTick, LONGEST_TICK_MS)) / 1000;
    const due = isFlatOut ? this.speed : owed + earned;
    if (due >= 1) this.#run.seekFor(trace.position + Math.floor(due), SLICE_MS);

    const next = (): void => this.#playSlice(isFlatOut ? 0 : due % 1, now);
    if (trace.state !== "running") this.halt();
    else this.#timer = setTimeout(next, isFlatOut ? 0 : SLICE_MS);
    if (due >= 1) this.#onChange();
  }
}
