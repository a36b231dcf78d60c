import { expect, test } from "vitest";
import { digitValue } from "../../www/puzzle/digits.js";
import { fromLine } from "../../www/puzzle/line.js";
import { NEWSPAPER, toGrid } from "../support/puzzles.js";

test("the digits of every numbering system that Intl knows have their values", () => {
  const systems = Intl.supportedValuesOf("numberingSystem").filter((name) => name !== "hanidec");
  for (const numberingSystem of systems) {
    const digits = new Intl.NumberFormat("en", { numberingSystem, useGrouping: false });
    const values = [...digits.format(1234567890)].map(digitValue);
    expect(values, numberingSystem).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 0]);
  }
});

test("a line is 81 cells, alone or in nine rows, and any other text names its fault", () => {
  const rows = NEWSPAPER.match(/.{9}/g);
  expect(fromLine(` ${rows.join(" \r\n ")}\n`)).toEqual(toGrid(NEWSPAPER));
  expect(fromLine(NEWSPAPER.slice(1))).toEqual({ kind: "length", count: 80 });
  expect(fromLine("53x")).toEqual({ kind: "character", position: 3, character: "x" });
  const ragged = rows.with(3, rows[3].slice(1)).with(5, `${rows[5]}.`);
  expect(fromLine(ragged.join("\n"))).toEqual({ kind: "row", row: 4, count: 8 });
});

test.each([
  ["an id", `1 ${NEWSPAPER.slice(0, 80)}`],
  ["a rating", `${NEWSPAPER.slice(0, 78)} 1.2`],
  ["a 10", ["10", ...NEWSPAPER.slice(2)].join(" ")],
  ["a line break out of place", NEWSPAPER.replace(/(.{26})(.{28})/, "$1\n$2\n")],
  ["a spreadsheet's tabs", "5\t3\t\t\t7"],
])("%s never shifts the cells of a line", (_, text) => {
  expect(fromLine(text)).toEqual({ kind: "spacing" });
});
