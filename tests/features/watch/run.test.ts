import { describe, expect, test } from "vitest";
import { backtrack } from "../../../www/api/backtrack.js";
import { conflicts, countSolutions } from "../../../www/api/core.js";
import { LESSONS } from "../../../www/features/watch/lessons.js";
import { firstSolution, progressGauge } from "../../../www/features/watch/progress.js";
import { LOOK_AHEAD, MOST_SAMPLES, Run } from "../../../www/features/watch/run.js";
import { INKALA, NEWSPAPER, NORVIG_IMPOSSIBLE, toGrid } from "../../support/puzzles.js";

function seek(run: Run, position: number): void {
  while (!run.seekFor(position, 1));
}

function expectTrueSamples(run: Run): void {
  const { samples } = run;
  expect(samples.length).toBeLessThanOrEqual(MOST_SAMPLES + 1);
  expect(samples.length).toBeGreaterThan(Math.min(run.explored, MOST_SAMPLES / 2));
  expect(samples.at(-1)?.position).toBe(run.explored);
  const trace = backtrack(run.givens);
  for (const { position, depth } of samples) {
    trace.seek(position);
    expect(depth).toBe(trace.depth);
  }
}

describe("a run", () => {
  test.each([
    ["short", 43, 31],
    ["none", 24, 12],
    ["newspaper", 8365, 4208],
  ] as const)("on %s is known whole from the start", (name, explored, placements) => {
    const run = new Run(LESSONS[name], backtrack);
    expect([run.isWhole, run.explored, run.placements]).toEqual([true, explored, placements]);
    expect(run.trace.position).toBe(0);
    expectTrueSamples(run);
  });

  test("with no end in reach keeps a bounded, true plot, however it is scrubbed", () => {
    const run = new Run(toGrid(NORVIG_IMPOSSIBLE), backtrack);
    expect([run.isWhole, run.explored]).toEqual([false, LOOK_AHEAD]);
    for (const position of [3_000_001, 7, 12_345_678, 12_345_677, 5_000_000, 12_400_000]) {
      seek(run, position);
      expect(run.trace.position).toBe(position);
    }
    expect([run.isWhole, run.explored]).toEqual([false, 12_400_000]);
    expectTrueSamples(run);
  });

  test("hands control back on the way to an end that never comes", () => {
    const run = new Run(toGrid(NORVIG_IMPOSSIBLE), backtrack);
    expect(run.seekFor(Number.POSITIVE_INFINITY, 0)).toBe(false);
    expect(run.trace.position).toBeGreaterThan(0);
  });
});

describe("progress", () => {
  const several = `${".".repeat(18)}${NEWSPAPER.slice(18)}`;

  test.each([NEWSPAPER, several, ".".repeat(81)])("aims at the solution found first", (line) => {
    const trace = backtrack(toGrid(line));
    trace.seek(Number.POSITIVE_INFINITY);
    expect(firstSolution(toGrid(line))).toEqual(trace.grid);
  });

  test("rises from 0 to 1 with the placements", () => {
    const gauge = progressGauge(toGrid(INKALA));
    const trace = backtrack(toGrid(INKALA));
    const shares = [gauge(trace.grid)];
    while (trace.state === "running") {
      trace.seek(trace.position + 997);
      if (trace.lastMove?.kind === "place") shares.push(gauge(trace.grid));
    }
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect([shares[0], shares.at(-1)]).toEqual([0, 1]);
    expect(new Set(shares).size).toBeGreaterThan(20);
  });
});

test("the examples are what their names say", () => {
  expect(countSolutions(LESSONS.short)).toBe(1);
  expect([countSolutions(LESSONS.none), conflicts(LESSONS.none)]).toEqual([0, []]);
});
