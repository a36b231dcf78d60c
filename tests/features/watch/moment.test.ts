// What the panel reads from a grid, against a plain recursion that records what it really does.
import { describe, expect, test } from "vitest";
import { backtrack } from "../../../www/api/backtrack.js";
import { LESSONS } from "../../../www/features/watch/lessons.js";
import { type Call, type Fate, GEOMETRY, readMoment } from "../../../www/features/watch/moment.js";
import { describeMove } from "../../../www/features/watch/narration.js";
import { linesRun } from "../../../www/features/watch/pseudocode.js";
import { inEnglish } from "../../../www/i18n/translate.js";

interface Recorded {
  readonly calls: Call[];
  /** Since the move before. */
  readonly passedOver: number[];
  readonly lines: string[];
}

/** The pseudocode, run for real, with a record for each move. */
function record(givens: Uint8Array): Recorded[] {
  const grid = givens.slice();
  const calls: { cell: number; fates: Fate[] }[] = [];
  const moves: Recorded[] = [];
  const passedOver: number[] = [];
  const lines: string[] = [];
  const move = (line: string): void => {
    lines.push(line);
    const since = { passedOver: passedOver.splice(0), lines: lines.splice(0) };
    moves.push({ calls: structuredClone(calls), ...since });
  };
  const solve = (): boolean => {
    lines.push("enter", "findBlank", "isFull");
    const cell = grid.indexOf(0);
    if (cell < 0) return true;
    const fates = Array<Fate>(9).fill("waiting");
    calls.push({ cell, fates });
    for (let digit = 1; digit <= 9; digit++) {
      lines.push("loop", "fits");
      if (GEOMETRY.peersOf(cell).some((peer) => grid[peer] === digit)) {
        fates[digit - 1] = "blocked";
        passedOver.push(digit);
        continue;
      }
      grid[cell] = digit;
      fates[digit - 1] = "placed";
      move("place");
      lines.push("recurse");
      if (solve()) return true;
      lines.push("recurse", "isSolved");
      grid[cell] = 0;
      fates[digit - 1] = "failed";
      move("undo");
    }
    lines.push("loop", "fail");
    calls.pop();
    return false;
  };
  solve();
  return moves;
}

function momentAt(givens: Uint8Array, position: number) {
  const trace = backtrack(givens);
  trace.seek(position);
  return readMoment(givens, trace);
}

const GRIDS = { ...LESSONS, empty: new Uint8Array(81) };

describe.each(["short", "none", "empty", "newspaper"] as const)("every move on %s", (name) => {
  const givens = GRIDS[name];
  // The last move is shown with the returns that follow it, and is tested apart.
  const moves = record(givens).slice(0, -1).slice(0, 1000);
  const pairs = () => moves.map((real, index) => ({ real, read: momentAt(givens, index + 1) }));

  test("has the real call stack", () => {
    for (const { real, read } of pairs()) {
      const begun = read.lastMove?.kind === "place" ? read.stack.slice(0, -1) : read.stack;
      expect(begun).toEqual(real.calls);
    }
  });

  test("names a peer that holds each digit passed over", () => {
    for (const { real, read } of pairs()) {
      const { blocks, deadEnd, lastMove, grid } = read;
      expect(blocks.map(({ digit }) => digit)).toEqual(real.passedOver);
      for (const { digit, peer } of blocks) {
        expect(GEOMETRY.peersOf(deadEnd?.cell ?? lastMove?.cell ?? -1)).toContain(peer);
        expect(peer === lastMove?.cell ? lastMove.digit : grid[peer]).toBe(digit);
      }
    }
  });

  test("lights the lines that really ran", () => {
    for (const { real, read } of pairs()) {
      expect(new Set(linesRun(read))).toEqual(new Set(real.lines));
      expect(linesRun(read).at(-1)).toBe(real.lines.at(-1));
    }
  });
});

test("a solved run ends in a call that finds the grid full", () => {
  const moment = momentAt(LESSONS.short, Number.POSITIVE_INFINITY);
  expect(moment.stack).toHaveLength(20);
  expect(moment.stack.at(-1)?.cell).toBeUndefined();
  expect(linesRun(moment).at(-1)).toBe("full");
});

test("a failed run ends with the first call out of digits", () => {
  const moment = momentAt(LESSONS.none, Number.POSITIVE_INFINITY);
  expect(moment.stack).toHaveLength(1);
  expect(moment.stack[0]?.fates).not.toContain("waiting");
  expect(linesRun(moment).at(-1)).toBe("fail");
});

test.each([
  [1, "Place 4 in row 1, column 3. Blocked: 3 by its row; 2 by its column; 1 by its box."],
  [5, "Dead end: no digit fits row 1, column 8. Take back the 2 in row 1, column 6."],
  [8, "Row 1, column 6 has no digit left to try. Take back the 7 in row 1, column 5."],
])("move %i of the short run is put into words", (position, sentence) => {
  expect(inEnglish(describeMove(momentAt(LESSONS.short, position)))).toBe(sentence);
});
