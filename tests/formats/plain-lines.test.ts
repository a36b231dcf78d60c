import fc from "fast-check";
import { expect, test } from "vitest";
import { parse } from "../../www/formats/index.js";
import { readCells, viewOf, writeCells } from "../../www/formats/line-bytes.js";
import { readPlainLines } from "../../www/formats/plain-lines.js";
import { INKALA, NEWSPAPER, NEWSPAPER_SOLUTION, toGrid, toLine } from "../support/puzzles.js";

const ZEROS = NEWSPAPER.replaceAll(".", "0");

test.each([
  [NEWSPAPER, /[1-9.]/],
  [ZEROS, /\d/],
])("of all bytes at each place in %s, only a cell's is read", (line, allowed) => {
  const grid = new Uint8Array(81);
  const misread = [];
  for (let cell = 0; cell < 81; cell++) {
    for (let byte = 0; byte < 256; byte++) {
      const bytes = Buffer.from(line);
      bytes[cell] = byte;
      const text = bytes.toString("latin1").replaceAll("0", ".");
      const blanks = readCells(viewOf(bytes), 0, viewOf(grid), 0);
      const isRight = allowed.test(String.fromCharCode(byte))
        ? blanks === text.split(".").length - 1 && toLine(grid) === text
        : blanks === -1;
      if (!isRight) misread.push({ cell, byte });
    }
  }
  expect(misread).toEqual([]);
});

test("cells are written in their place, and nothing beside them", () => {
  const text = Buffer.alloc(83, "#");
  writeCells(viewOf(toGrid(INKALA + NEWSPAPER)), 81, viewOf(text), 1);
  expect(String(text)).toBe(`#${NEWSPAPER}#`);
});

test("bytes are read, or declined, exactly as their text is", () => {
  const odd = fc.constantFrom(
    ZEROS,
    "",
    "# A heading",
    `\ufeff${INKALA}`,
    `${INKALA} très dur`,
    `${INKALA}1`,
    INKALA.slice(1),
    NEWSPAPER.replace(".", "0"),
    NEWSPAPER_SOLUTION,
    NEWSPAPER_SOLUTION.replaceAll("1", "0"),
    NEWSPAPER_SOLUTION.replaceAll("1", "0").replace("2", "0"),
    NEWSPAPER_SOLUTION.slice(0, 17).padEnd(81, "0"),
    "1.3.5...9".repeat(9),
    ".".repeat(81),
  );
  // A run may be longer than the stretch that is decoded after an odd line.
  const stretch = fc.tuple(fc.constantFrom(0, 1, 150), odd, fc.constantFrom("\n", "\r\n", "\r"));
  const agree = (stretches: [number, string, string][], last: string) => {
    const runs = stretches.map(([run, line, end]) => (INKALA + end).repeat(run) + line + end);
    const text = runs.join("") + last;
    const summary = (input: string | Uint8Array) => {
      const list = readPlainLines(input);
      return list && [toLine(list.grids), list.lines.join()];
    };
    expect(summary(Buffer.from(text))).toEqual(summary(text));
  };
  const last = fc.constantFrom("", NEWSPAPER);
  fc.assert(fc.property(fc.array(stretch, { maxLength: 3 }), last, agree), {
    seed: 8,
    numRuns: 300,
  });
});

test.each(["(Sudoku X)", "killer sudoku"])(
  "a line marked %s is not read as a classic",
  (remark) => {
    expect(() => parse(`${INKALA} hard\n${NEWSPAPER} ${remark}\n`)).toThrow(/^Line 2\b/);
  },
);
