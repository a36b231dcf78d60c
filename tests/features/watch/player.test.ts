import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { backtrack } from "../../../www/api/backtrack.js";
import { Player } from "../../../www/features/watch/player.js";
import { Run } from "../../../www/features/watch/run.js";
import { INKALA, NORVIG_IMPOSSIBLE, toGrid } from "../../support/puzzles.js";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function playerOn(line: string) {
  const player = new Player(new Run(toGrid(line), backtrack), () => undefined);
  return { player, trace: player.run.trace };
}

test.each([1, 5, 100, 10_000])("plays %i moves a second, after one at once", (speed) => {
  const { player, trace } = playerOn(INKALA);
  player.speed = speed;
  player.play();
  expect(trace.position).toBe(1);
  vi.advanceTimersByTime(4400);
  expect(Math.abs(trace.position - 1 - speed * 4.4)).toBeLessThanOrEqual(1);
});

test("stops at the end, and plays again from the start", () => {
  const { player, trace } = playerOn(INKALA);
  player.speed = Number.POSITIVE_INFINITY;
  player.play();
  vi.runAllTimers();
  expect([player.activity, trace.state]).toEqual(["paused", "solved"]);
  player.speed = 1;
  player.play();
  expect([player.activity, trace.position]).toEqual(["playing", 1]);
});

test("steps no further than either end", () => {
  const { player, trace } = playerOn(INKALA);
  player.stepBy(-1);
  expect(trace.position).toBe(0);
  player.seek(Number.POSITIVE_INFINITY);
  vi.runAllTimers();
  player.stepBy(1);
  player.stepBy(-1);
  expect(trace.position).toBe(player.run.explored - 1);
});

test("leaves nothing running once an endless jump is cancelled", () => {
  const { player, trace } = playerOn(NORVIG_IMPOSSIBLE);
  player.seek(Number.POSITIVE_INFINITY);
  const first = trace.position;
  vi.advanceTimersToNextTimer();
  expect(player.activity).toBe("finishing");
  expect(trace.position).toBeGreaterThan(first);
  player.pause();
  expect([player.activity, vi.getTimerCount()]).toEqual(["paused", 0]);
});
