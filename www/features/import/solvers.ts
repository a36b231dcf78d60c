/** Solves a list on every core: each worker takes the next part until none is left. */
import type { Results } from "../../worker/file-jobs.js";
import { CSV_HEADER } from "../../worker/results-csv.js";
import type { RunOptions } from "../../worker/runner.js";
import { fileRunner } from "./file-runner.js";

/** Small enough to share the work evenly, and that no copy of a part holds up a frame. */
const PART = 20_000;
/** A phone may claim eight cores, but not have the memory for eight workers. */
const MOST_WORKERS = 4;

export class Solvers {
  /** A worker starts only once it is given a part. */
  readonly #runners = Array.from(
    { length: Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 1) },
    fileRunner,
  );

  async solveAll(
    grids: Uint8Array,
    lines: Uint32Array,
    { signal, onProgress }: RunOptions,
  ): Promise<Results> {
    const cells = grids.length / lines.length;
    const counts = new Uint8Array(lines.length);
    const tally = [0, 0, 0];
    const rows: Blob[] = [];
    const shares: number[] = [];
    const parts = Math.ceil(lines.length / PART);
    let next = 0;
    const work = async (runner: ReturnType<typeof fileRunner>): Promise<void> => {
      for (let part = next++; part < parts; part = next++) {
        const [first, end] = [part * PART, (part + 1) * PART];
        const report = (share: number): void => {
          shares[part] = share;
          onProgress?.(shares.reduce((sum, each) => sum + each, 0) / parts);
        };
        const given = [grids.slice(first * cells, end * cells), lines.slice(first, end)] as const;
        const done = await runner.run("solveAll", [...given], { signal, onProgress: report });
        counts.set(done.counts, first);
        for (const [kind, count] of done.tally.entries()) tally[kind] = (tally[kind] ?? 0) + count;
        rows[part] = done.csv;
        report(1);
      }
    };
    await Promise.all(this.#runners.map(work));
    return { counts, tally, csv: new Blob([CSV_HEADER, ...rows], { type: "text/csv" }) };
  }
}
