import { expect, test } from "vitest";
import say from "#messages/play";
import { clockTime, shortTime } from "../../www/i18n/durations.js";
import { allOf, anyOf, sentences } from "../../www/i18n/phrase.js";
import { inEnglish } from "../../www/i18n/translate.js";

test("plurals, lists and sentences are worded from data", () => {
  const wrong = (count) => say.wrong({ count, row: 2, column: 3 });
  const phrases = [
    wrong(1),
    sentences(wrong(1200), false, say.allRight()),
    allOf([1, 2, 3]),
    anyOf([say.check(), "{x}"]),
  ];
  expect(phrases.map(inEnglish)).toEqual([
    "One entry is wrong: row 2, column 3.",
    "1,200 entries are wrong. They are struck through. All right so far.",
    "1, 2 and 3",
    "Check or {x}",
  ]);
});

test.each([
  [0.000347, "0.35 µs"],
  [0.0171, "17 µs"],
  [0.9996, "1 ms"],
  [12.6, "13 ms"],
])("the solver's %d ms reads as %s", (milliseconds, text) => {
  expect(inEnglish(shortTime(milliseconds))).toBe(text);
});

test("a person's time reads as on a stopwatch", () => {
  expect([999, 247_000, 3_847_000].map(clockTime)).toEqual(["0:00", "4:07", "1:04:07"]);
});
