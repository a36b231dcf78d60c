/** A good list with one puzzle damaged is refused: it never comes back short, or changed. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type FormatStyle, format, ParseError } from "../../www/formats/index.js";
import { INKALA, NEWSPAPER, toGrid } from "../support/puzzles.js";
import { LAYOUTS, type Layout, rows } from "./layouts.js";
import { linesOf, outcomeOf } from "./outcome.js";

const zeros = (line: string): string => line.replaceAll(".", "0");

/** Five different puzzles, none with an empty row or column, which a sheet could not show. */
const lists = fc.shuffledSubarray([..."123456789"], { minLength: 9 }).map((digits) =>
  [0, 1, 2, 3, 4].map((index) => {
    const line = index % 2 ? INKALA : NEWSPAPER;
    const renamed = line.replace(/\d/g, (digit) => digits[(Number(digit) + index) % 9]);
    return index % 3 ? [...renamed].reverse().join("") : renamed;
  }),
);

/** The damage may miss the cells, and hit only what is round them. Then all five must be read. */
function expectSafe(texts: string[], index: number, part: string, lines: string[]): void {
  const outcome = outcomeOf(texts.with(index, part).join("\n\n"));
  if (!(outcome instanceof ParseError)) expect(outcome, part).toEqual(lines);
}

const CELL_DAMAGE: Record<string, (line: string, at: number) => string> = {
  "cut short": (line, at) => line.slice(0, 1 + (at % 80)),
  "a cell dropped": (line, at) => line.slice(0, at % 81) + line.slice((at % 81) + 1),
  "a cell added": (line, at) => `${line.slice(0, at % 81)}.${line.slice(at % 81)}`,
  "a row dropped": (line, at) =>
    rows(line)
      .toSpliced(at % 9, 1)
      .join(""),
  "a row added": (line, at) =>
    rows(line)
      .toSpliced(at % 9, 0, rows(line)[at % 7])
      .join(""),
};

/** What a spreadsheet makes of 81 digits. */
const MANGLED: ((digits: string) => string)[] = [
  (digits) => Number(digits).toExponential(2).toUpperCase(),
  (digits) => Number(digits).toExponential(5).toUpperCase().replace(".", ","),
  (digits) => Number(digits).toExponential(),
  (digits) => digits.replace(/^0+/, "").replace(/(?<=^.{15}).*/, (rest) => "0".repeat(rest.length)),
];

const each = (write: (line: string, number: number) => string) => (lines: string[]) =>
  lines.map((line, index) => write(line, index + 1)).join("\n");
const json = JSON.stringify;

/** Whole files, whose structure the damage leaves intact. */
const FILES: Record<string, (lines: string[]) => string> = {
  lines: each((line) => line),
  "lines with zeros": each(zeros),
  "lines with ratings": each((line, n) => `${line} ${n}.5`),
  "lines with ids": each((line, n) => `${n}0a7f ${zeros(line)}`),
  "numbered lines": each((line, n) => `${n}. ${line}`),
  "lines under titles": each((line, n) => `Puzzle ${n}\n${zeros(line)}\n`),
  "lines under numbers": each((line, n) => `${n}\n${line}`),
  "names with a hash": each((line, n) => `Daily # ${n}: ${line}`),
  CSV: (lines) => `name,puzzle\n${each((line, n) => `Daily # ${n},"${zeros(line)}"`)(lines)}`,
  "CSV with no header": each((line, n) => `"${line}";easy;${n}`),
  "CSV under a title": (lines) => `Mine\nid,puzzle\n${each((line, n) => `${n},"${line}"`)(lines)}`,
  "JSON strings": (lines) => json(lines),
  "JSON objects": (lines) =>
    json(
      lines.map((puzzle, id) => ({ id, puzzle })),
      null,
      1,
    ),
  "JSON by name": (lines) => json({ ...lines.map(zeros) }),
  "JSON lines": each((line, id) => json({ grid: [...zeros(line)].map(Number), id })),
  OpenSudoku: (lines) =>
    `<opensudoku>\n${each((line) => `<game data="${zeros(line)}"/>`)(lines)}\n</opensudoku>`,
  XML: (lines) => `<all>${each((line, n) => `<id>${n}</id><grid>${line}</grid>`)(lines)}</all>`,
  HTML: (lines) => `<ol>${each((line) => `<li>${line}`)(lines)}</ol>`,
  "share links": each((line) => `https://example.org/#v1=${zeros(line)}`),
  "other links": each((line) => `https://example.org/play?p=${zeros(line)}`),
  HoDoKu: each((line) => `:0000:x:${line}:::`),
  "numbered grids": each((line, n) => `Grid 0${n}\n${rows(line, "0").join("\n")}`),
  "grids and blank lines": each((line) => `${rows(line, ".", " ").join("\n")}\n`),
  "sheets with zeros": each((line) => `${rows(line, "0", ",").join("\n")}\n`),
};

describe.each(Object.entries(FILES))("%s", (name, write) => {
  const damaged = (lines: string[], index: number, line: string): string =>
    write(lines.with(index, line));

  test("is refused, whatever befalls one puzzle", () => {
    const damages = fc.constantFrom(...Object.values(CELL_DAMAGE));
    const place = fc.oneof(fc.nat(9), fc.nat(999));
    fc.assert(
      fc.property(lists, fc.nat(4), damages, place, (lines, index, damage, at) => {
        expect(linesOf(write(lines))).toEqual(lines);
        const text = damaged(lines, index, damage(lines[index], at));
        // A list may start with its length.
        fc.pre(!text.startsWith("4\n"));
        expect(outcomeOf(text), text).toBeInstanceOf(ParseError);
      }),
      { seed: 11, numRuns: 100 },
    );
  });

  test.skipIf(/grids|sheets|JSON lines/.test(name))(
    "is refused if a spreadsheet rounds one",
    () => {
      const sample = fc.sample(lists, { seed: 11, numRuns: 3 });
      for (const [index, lines] of sample.entries()) {
        for (const mangle of MANGLED) {
          const digits = zeros(lines[index * 2]);
          const text = damaged(lines, index * 2, digits).replace(digits, mangle(digits));
          const mangled = /[Ee]\+|0{60}/.test(text) ? text : damaged(lines, 0, mangle(digits));
          expect(outcomeOf(mangled), mangled).toBeInstanceOf(ParseError);
        }
      }
    },
  );
});

const STYLES: FormatStyle[] = ["line", "spaced", "grid", "csv", "json"];

test.each(STYLES)("a list in our own style %s is refused wherever one puzzle is cut", (style) => {
  const [lines] = fc.sample(lists, { seed: 11, numRuns: 1 });
  const texts = lines.map((line) => format(toGrid(line), style));
  for (const index of [0, 2, 4]) {
    for (let end = 2; end < texts[index].length; end++) {
      expectSafe(texts, index, texts[index].slice(0, end), lines);
    }
  }
});

// Damage leaves a sound grid in these: an empty header passes for a lost row, and a row with no
// frame after it may end in any number of blanks.
const {
  "Markdown with an empty header": _header,
  "spaces in boxes with no frame": _unframed,
  ...layouts
} = LAYOUTS;

describe.each(Object.entries(layouts))("%s", (_, write: Layout) => {
  test("in a list, is refused when one puzzle loses or gains cells, or its text is cut", () => {
    const damages = fc.constantFrom(...Object.keys(CELL_DAMAGE), "text cut");
    fc.assert(
      fc.property(lists, fc.nat(4), damages, fc.nat(999), (lines, index, kind, at) => {
        const line = lines[index];
        // In some layouts, less than a row is no different from a title or a rating.
        const kept = 10 + (at % 70);
        const [whole, other] = [write(line), write(line.slice(0, kept).padEnd(81, "1"))];
        const end = [...whole].findIndex((character, place) => character !== [...other][place]);
        const text =
          kind === "text cut"
            ? [...whole].slice(0, end).join("")
            : write(CELL_DAMAGE[kind](line, kind === "cut short" ? kept - 1 : at));
        expectSafe(lines.map(write), index, text, lines);
      }),
      { seed: 11, numRuns: 20, includeErrorInReport: true },
    );
  });
});
