import { expect, test } from "vitest";
import { daysOfMonth, nextMonth, weekdayOf } from "../../../www/features/daily/calendar.js";
import { bestTimes, dailyStreak } from "../../../www/store/achievements.js";

test("months have their own lengths, and follow one another across a year's end", () => {
  expect(["2028-02-10", "2027-02-28", "2027-03-31"].map((day) => daysOfMonth(day).length)).toEqual([
    29, 28, 31,
  ]);
  expect([nextMonth("2027-01-31", 1), nextMonth("2027-01-31", -1)]).toEqual([
    "2027-02-01",
    "2026-12-01",
  ]);
  expect(["2027-01-03", "2027-01-04"].map(weekdayOf)).toEqual([6, 0]);
});

test("a streak lasts until a whole day has been missed", () => {
  const days = ["2026-12-28", "2026-12-30", "2026-12-31", "2026-12-31", "2027-01-01"];
  const games = [{}, ...days.map((daily) => ({ finish: { daily } }))];
  const todays = ["2027-01-01", "2027-01-02", "2027-01-03"];
  expect(todays.map((today) => dailyStreak(games, today))).toEqual([3, 3, 0]);
});

test("a best time needs a level and a time that counts", () => {
  const finishes = [
    { level: "hard", milliseconds: 900 },
    { level: "easy", milliseconds: 500 },
    { level: "easy", milliseconds: 300 },
    { level: "easy" },
    { milliseconds: 1 },
  ];
  expect(bestTimes(finishes.map((finish) => ({ finish })))).toEqual([
    ["easy", 300],
    ["hard", 900],
  ]);
});
