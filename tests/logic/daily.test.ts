import { afterEach, expect, test, vi } from "vitest";
import { daily, generate } from "../../www/api/tutor.js";
import { readPuzzleFile, toLine } from "../support/puzzles.js";

/** Promised to every later release: add lines, and never change one. */
const PINNED = readPuzzleFile("tests/fixtures/logic/daily.txt");

afterEach(() => vi.unstubAllEnvs());

test.each(["UTC", "Pacific/Kiritimati", "Pacific/Pago_Pago", "Pacific/Apia"])(
  "a date gives its pinned puzzle in %s",
  (zone) => {
    vi.stubEnv("TZ", zone);
    expect(new Set(PINNED.map(({ columns }) => columns[1])).size).toBe(6);
    for (const {
      grid,
      columns: [date, level],
    } of PINNED)
      expect(daily(date, level)).toEqual(grid);
  },
);

test("the seed is the date's eight digits", () => {
  expect(daily("2027-01-31", "hard")).toEqual(generate({ level: "hard", seed: 20270131 }));
});

test("a leap year has 366 days, each with a puzzle of its own", () => {
  const two = (number: number) => `${number}`.padStart(2, "0");
  const puzzles = new Set<string>();
  for (let month = 0; month <= 13; month++) {
    for (let day = 0; day <= 32; day++) {
      try {
        puzzles.add(toLine(daily(`2028-${two(month)}-${two(day)}`, "easy")));
      } catch (error) {
        expect(error).toBeInstanceOf(RangeError);
      }
    }
  }
  expect(puzzles.size).toBe(366);
});

test.each([
  "",
  "2027-02-29",
  "2100-02-29",
  "2027-04-31",
  "2027-1-5",
  "27-01-05",
  "20270105",
  "2027/01/05",
  "05-01-2027",
  " 2027-01-05",
  "2027-01-05\n",
  "2027-01-05T00:00",
  "+012027-01-05",
  "２０２７-01-05",
])("the date %j is refused", (date) => {
  const wanted = 'a day of the calendar written as "YYYY-MM-DD"';
  expect(() => daily(date, "easy")).toThrow(
    new RangeError(`date must be ${wanted}, but is the string ${JSON.stringify(date)}`),
  );
});

test.each([
  [new Date(0), "easy", TypeError, /^date must be a string, .*, but is a Date$/],
  [20270105, "easy", TypeError, /^date must be a string, .*, but is 20270105$/],
  ["2027-01-05", undefined, TypeError, /^level must be one of .*"beginner", but is undefined$/],
  ["2027-01-05", "evil", RangeError, /^level must be one of .*, but is "evil"$/],
])("daily(%j, %j) is refused", (date, level, kind, message) => {
  expect(() => daily(date, level)).toThrow(kind);
  expect(() => daily(date, level)).toThrow(message);
});
