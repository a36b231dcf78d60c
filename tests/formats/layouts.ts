/** Ways to write any grid, as people and programs do. None of them uses the product. */

/** Writes a grid given as 81 characters, with "." for a blank. */
export type Layout = (line: string) => string;

/** The cells of each row, with `blank` for a blank and `digit` applied to the others. */
export function cells(line: string, blank = ".", digit = (text: string) => text): string[][] {
  // With one cell too many or too few, one row is ragged. Any other length is cut at its end.
  const ragged = Math.abs(line.length - 81) === 1 ? Math.abs(line.search(/1/)) % 9 : 9;
  const start = (row: number): number => row * 9 + (row > ragged ? line.length - 81 : 0);
  const rows = Array.from({ length: ragged < 9 ? 9 : Math.ceil(line.length / 9) }, (_, row) =>
    line.slice(start(row), start(row + 1)),
  );
  return rows.map((row) => [...row].map((cell) => (cell === "." ? blank : digit(cell))));
}

export function rows(line: string, blank = ".", separator = ""): string[] {
  return cells(line, blank).map((row) => row.join(separator));
}

function threes<T>(items: T[]): T[][] {
  return [items.slice(0, 3), items.slice(3, 6), items.slice(6)];
}

function boxRows(line: string, blank = ".", separator = " ", bar = " | "): string[] {
  return cells(line, blank).map((row) =>
    threes(row)
      .map((three) => three.join(separator))
      .join(bar),
  );
}

function banded(lines: string[], rule: string): string {
  return threes(lines)
    .map((band) => band.join("\n"))
    .join(`\n${rule}\n`);
}

function each(lines: string[], write: (text: string, number: number) => string): string {
  return lines.map((text, index) => write(text, index + 1)).join("\n");
}

function framed(lines: string[], rule: string): string {
  return `${rule}\n${banded(lines, rule)}\n${rule}`;
}

function nested(line: string, blank: string, open: string, close: string, between: string): string {
  return rows(line, blank, ", ")
    .map((row) => open + row + close)
    .join(between);
}

const zeros = (line: string): string => line.replaceAll(".", "0");
const letter = (number: number): string => "ABCDEFGHJ".charAt(number - 1);
const script = (zero: number): Layout => {
  return (line) => zeros(line).replace(/\d/g, (digit) => String.fromCodePoint(zero + +digit));
};
const MARKDOWN_RULE = `|${":-:|".repeat(9)}`;
const markdown = (line: string, blank: string): string[] =>
  rows(line, blank, " | ").map((row) => `| ${row} |`);

export const LINES: Record<string, Layout> = {
  "x for blanks": (line) => line.replaceAll(".", "x"),
  "question marks": (line) => line.replaceAll(".", "?"),
  "middle dots": (line) => line.replaceAll(".", "·"),
  "dots that an editor made ellipses": (line) => line.replaceAll("...", "…"),
  "Arabic-Indic digits": script(0x660),
  "Devanagari digits": script(0x966),
  "mathematical bold digits": script(0x1d7ce),
  "inside a sentence": (line) => `On 3 May 2024 I got stuck on ${zeros(line)}. Any of 2 ideas?`,
  "in bold": (line) => `**${line}**`,
  "a numbered item": (line) => `12. ${line}`,
  "a hash id": (line) => `#12 ${line}`,
  "a hash id after a word": (line) => `Puzzle #4471: ${line} (SE 9.1)`,
  "a rating first": (line) => `11.9/1.2/1.2;${line};eleven;2011-06-03`,
  "a long id": (line) => `5d41402abc4b2a76b9719d911017c592,${zeros(line)},27,2.2`,
  "a UUID": (line) => `12345678-1234-4321-8765-123456789012\t${line}`,
  "a count above": (line) => `1\n${line}`,
  "a date above": (line) => `2024-03-18\n${line}\n7.2`,
  "a rule of 81 dashes": (line) => `${"-".repeat(81)}\n${line}\n${"=".repeat(81)}`,
  "Excel's text formula": (line) => `puzzle\n="${zeros(line)}"`,
  "a JSON field": (line) => JSON.stringify({ id: 123456789, puzzle: line, rating: 7.2 }),
  "a spaced JSON field": (line) => JSON.stringify({ id: 4, grid: [...zeros(line)].join(" ") }),
  "a variable": (line) => `grid2 = '${line}'  # 17 givens`,
  "a Markdown link": (line) => `[No. 4](https://example.org/2024/03/play?id=77&p=${zeros(line)})`,
  "a page's name": (line) => `https://example.org/sudoku-${zeros(line)}.html`,
  "a link inside a link": (line) => `https://example.org/?to=play%3Fp%3D${zeros(line)}`,
  "spaced, with a rating": (line) => `p17 ${[...zeros(line)].join(" ")}\t7.2`,
  "commas and semicolons": (line) => rows(line, "", ",").join(";"),
  "a share link": (line) => `https://example.org/games/9/#v1=${line}`,
  "a share link with entries": (line) =>
    `https://example.org/#v1=${line}&entries=${".".repeat(80)}4&watch`,
  "commas between cells": (line) => [...zeros(line)].join(","),
  "empty fields": (line) => rows(line, "", ",").join(","),
  "a column for each cell": (line) =>
    `id,${[...line].map((_, cell) => `c${cell}`)},rating\n1042,${[...zeros(line)]},7.2`,
  "spaced, with a label": (line) => `Puzzle 7: ${[...line].join(" ")}`,
  "rows parted by slashes": (line) => rows(line).join("/"),
  "rows parted by spaces": (line) => rows(line, "0").join(" "),
  "rows parted by escapes": (line) => `"${rows(line).join("\\n")}"`,
  "groups of three": (line) => boxRows(line, ".", "", " ").join(" "),
  "a band on each line": (line) => line.replace(/.{27}/g, "$&\n"),
  "a cell on each line": (line) => [...zeros(line)].join("\n"),
};

export const GRIDS: Record<string, Layout> = {
  "a forum post": (line) =>
    `Posted 14.03.2024 09:41 by user123\nI'm stuck after 20 minutes, r4c7 is 3 or 9:\n[code]${framed(
      boxRows(line).map((row) => `| ${row} |`),
      " *-----------------------*",
    )}[/code]\nI tried 1, 2, 3 and 4 in box 5.\n12 replies`,
  "a quoted mail": (line) => `On 3/4/24 you wrote:\n${each(rows(line), (row) => `> > ${row}`)}`,
  "a code fence": (line) => `\`\`\`text\n${rows(line, "0", " ").join("\n")}\n\`\`\``,
  "Norvig's display": (line) => banded(boxRows(line, ".", " ", " |"), "------+------+------"),
  "blank lines between bands": (line) => banded(boxRows(line, ".", "", " "), ""),
  "blank lines between rows": (line) => rows(line, "0", " ").join("\n\n"),
  "nine dashes as rules": (line) => banded(rows(line), "---------"),
  "dashes as rules and as blanks": (line) => banded(rows(line, "-"), "---------"),
  "spaced dashes as rules": (line) => banded(boxRows(line, "0"), "- - - - - - - - - - -"),
  "dash blanks in boxes": (line) => banded(boxRows(line, "-"), "------+-------+------"),
  "exclamation marks as bars": (line) => banded(boxRows(line, ".", "", "!"), "---!---!---"),
  "an underlined title": (line) => `Sudoku 12\n---------\n${rows(line).join("\n")}`,
  "a date of nine characters": (line) => `14.3.2024\n${rows(line).join("\n")}\n2024-3-14`,
  "a date of eight digits": (line) => `20240318\n${rows(line, "0").join("\n")}`,
  "an id of nine digits, set apart": (line) => `481516234\n\n${rows(line, "0").join("\n")}`,
  "a count and a size": (line) => `1\n9 9\n${rows(line, "0", " ").join("\n")}`,
  "a rating below": (line) => `${rows(line).join("\n")}\n7.2`,
  "remarks beside rows": (line) => each(rows(line, ".", " "), (row, n) => `${row}  <- row ${n}`),
  "letters for rows, numbers for columns": (line) =>
    `    1 2 3   4 5 6   7 8 9\n${framed(
      boxRows(line).map((row, index) => `${letter(index + 1)} | ${row} |`),
      "  +-------+-------+-------+",
    )}`,
  "numbers for rows, letters for columns": (line) =>
    `  A B C D E F G H I\n${each(rows(line, ".", " "), (row, n) => `${n} ${row}`)}`,
  "numbers on all four sides": (line) => {
    const header = "    1 2 3   4 5 6   7 8 9";
    return `${header}\n${each(boxRows(line), (row, n) => `${n} | ${row} | ${n}`)}\n${header}`;
  },
  "Row 1:": (line) => each(rows(line, "_", ", "), (row, n) => `Row ${n}: ${row}`),
  "1:": (line) => each(rows(line), (row, n) => `${n}: ${row}`),
  "a numbered list": (line) => each(rows(line, ".", " "), (row, n) => `${n}. ${row}`),
  "a YAML list": (line) => `id: 12\ngrid:\n${each(rows(line), (row) => `  - "${row}"`)}`,
  "spaces in tight boxes": (line) =>
    framed(
      boxRows(line, " ", "", "|").map((row) => `|${row}|`),
      "+---+---+---+",
    ),
  "spaces in boxes with no frame": (line) =>
    banded(
      boxRows(line, " ").map((row) => row.trimEnd()),
      "------+-------+------",
    ),
  "spaces in wide boxes, with labels": (line) =>
    each(boxRows(line, " ", "  "), (row, n) => `${letter(n)} | ${row} |`),
  "a frame round every cell": (line) =>
    markdown(line, " ")
      .map((row) => `${row}\n${"+---".repeat(9)}+`)
      .join("\n"),
  "double and single Unicode lines": (line) =>
    framed(
      boxRows(line, " ", " │ ", " ║ ").map((row) => `║ ${row} ║`),
      `╠${"═══╪".repeat(8)}═══╣`,
    ),
  "doubled bars": (line) => each(boxRows(line, "0", " | ", " || "), (row) => `|| ${row} ||`),
  "brackets round every cell": (line) => each(rows(line, " ", "]["), (row) => `[${row}]`),
  "Markdown with letters": (line) =>
    `|${[..."ABCDEFGHI"].join("|")}|\n${MARKDOWN_RULE}\n${markdown(line, " ").join("\n")}`,
  "Markdown with no header": (line) =>
    markdown(line, " ").toSpliced(1, 0, MARKDOWN_RULE).join("\n"),
  "Markdown with an empty header": (line) =>
    `|${"   |".repeat(9)}\n|${"---|".repeat(9)}\n${markdown(line, " ").join("\n")}`,
  "Markdown with labels": (line) =>
    `|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n${MARKDOWN_RULE}:-:|\n${each(
      markdown(line, " "),
      (row, n) => `| **${letter(n)}** ${row}`,
    )}`,
  "Markdown with bold givens": (line) =>
    each(
      cells(line, ".", (digit) => `**${digit}**`).map((row) => row.join(" | ")),
      (row) => `| ${row} |`,
    ),
  "Markdown with underscores for bold": (line) =>
    each(
      cells(line, " ", (digit) => `__${digit}__`).map((row) => row.join(" | ")),
      (row) => `| ${row} |`,
    ),
  "pencil marks": (line) => banded(boxRows(line, "2479", "  "), "------+-------+------"),
  "pencil marks in braces": (line) => boxRows(line, "{12}").join("\n"),
  "pencil marks with every candidate": (line) => rows(line, "123456789", " ").join("\n"),
};

export const SHEETS: Record<string, Layout> = {
  "every field quoted": (line) => each(rows(line, "", '","'), (row) => `"${row}"`),
  "bars as the delimiter": (line) => rows(line, "", "|").join("\n"),
  "colons as the delimiter": (line) => rows(line, "0", ":").join("\n"),
  "hyphens as the delimiter": (line) => rows(line, "0", "-").join("\n"),
  "trailing commas": (line) => rows(line, "0", ", ").join(",\n"),
  "a sep= line": (line) => `sep=;\n${rows(line, "", ";").join("\n")}`,
  "a header of names": (line) => `c1,c2,c3,c4,c5,c6,c7,c8,c9\n${rows(line, "", ",").join("\n")}`,
  "a header of numbers": (line) => `1,2,3,4,5,6,7,8,9\n${rows(line, "0", ",").join("\n")}`,
  "pandas' to_csv": (line) =>
    `,0,1,2,3,4,5,6,7,8\n${each(rows(line, "", ","), (row, n) => `${n - 1},${row.replace(/\d/g, "$&.0")}`)}`,
  "pandas' print": (line) =>
    `   0  1  2  3  4  5  6  7  8\n${each(rows(line, "0", "  "), (row, n) => `${n - 1}  ${row}`)}`,
  "R's write.csv": (line) =>
    `"","V1","V2","V3","V4","V5","V6","V7","V8","V9"\n${each(rows(line, "NA", ","), (row, n) => `"${n}",${row}`)}`,
  "labels and a title": (line) =>
    `Week 12\t2024-03-18${"\t".repeat(8)}\nRow\t${[..."123456789"].join("\t")}\n${each(
      rows(line, "", "\t"),
      (row, n) => `R${n}\t${row}`,
    )}`,
  "a title with a number beside it": (line) =>
    `Puzzle,7,,,,,,,\n${rows(line, "", ",").join("\n")}\nRating,3,,,,,,,`,
  "a number as its title": (line) => `1042,,,,,,,,\n${rows(line, "", ",").join("\n")}`,
  "a margin on every side": (line) =>
    `${",".repeat(10)}\n${each(rows(line, "0", ","), (row) => `,${row},`)}\n${",".repeat(10)}`,
  "empty rows and columns between boxes": (line) =>
    banded(boxRows(line, "", ",", ",,"), ",".repeat(10)),
  "notes beside the grid": (line) =>
    each(rows(line, "", ";"), (row, n) => `${row};${n === 2 ? "Rating;7" : ";"}`),
  "NumPy's savetxt": (line) =>
    each(rows(line, "0", " "), (row) => row.replace(/\d/g, "$&.000000000000000000e+00")),
};

export const CODE: Record<string, Layout> = {
  "NumPy's print": (line) => `[[${rows(line, "0", " ").join("]\n [")}]]`,
  "NumPy's floats": (line) => `[[${rows(line, "0", ". ").join(".]\n [")}.]]`,
  "NumPy's repr": (line) => `array([${nested(line, "0", "[", "]", ",\n       ")}], dtype=int8)`,
  "a flat NumPy print": (line) => `[${[...zeros(line)].join(" ").replace(/.{74}/g, "$&\n ")}]`,
  LeetCode: (line) => `Example 1:\nInput: board = \n${JSON.stringify(cells(line))}`,
  "indented JSON with nulls": (line) =>
    JSON.stringify({ size: 9, grid: cells(line).map((row) => row.map(Number)), id: 5 }, null, 2),
  "JSON with empty strings": (line) => JSON.stringify(cells(line, "")),
  "flat JSON": (line) => JSON.stringify([...zeros(line)].map(Number), null, 1),
  "JSON rows as strings": (line) => JSON.stringify({ date: "2024-03-18", rows: rows(line) }),
  "JSON rows by name": (line) =>
    JSON.stringify(Object.fromEntries(cells(line).map((row, index) => [`row${index + 1}`, row]))),
  "Python with None, and a program": (line) =>
    `DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9]\nN = 9\nboard = [\n  ${nested(line, "None", "[", "]", ",  # 1 (or 2)\n  ")},\n]\nfor i in range(0, 9, 3):\n    print(board[i][0], "-" * 21)`,
  "Python's tuples": (line) => `(${nested(line, "0", "(", ")", ", ")})`,
  "Python's printed rows": (line) => nested(line, "0", "[", "]", "\n"),
  "Python's long string": (line) => `grid2 = """${rows(line).join("\n")}"""`,
  "Python's list() of strings": (line) =>
    `b = [\n${each(rows(line), (row) => `  list("${row}"),`)}\n]`,
  C: (line) =>
    `#define N 9\n/* puzzle 12,\n   rated 3 */\nstatic const uint8_t grid[9][9] = {\n  ${nested(line, "0", "{ ", " }", ", /* 9 */\n  ")}\n};`,
  "flat C": (line) =>
    `int grid[81] = {\n${each(rows(line, "0", ","), (row, n) => `${row}, // ${n}`)}\n};`,
  "C's joined strings": (line) => `const char *p =\n${each(rows(line), (row) => `    "${row}"`)};`,
  "Java's chars": (line) =>
    `char[][] b = {${cells(line, "'.'", (digit) => `'${digit}'`).map((row) => `new char[]{${row}}`)}};`,
  "Java's added strings": (line) => `String s9 = "${rows(line, "0").join('" +\n  "')}";`,
  "C#": (line) => `var g = new int[9, 9] {\n${nested(line, "0", "{", "}", ",\n")}\n};`,
  Go: (line) => `board := [9][9]int{\n\t${nested(line, "0", "[9]int{", "}", ",\n\t")},\n}`,
  Rust: (line) => `let g: [[u8; 9]; 9] = [${nested(line, "0u8", "[", "]", ",\n")}];`,
  "Rust's options": (line) =>
    `vec![${cells(line, "None", (digit) => `Some(${digit})`).map((row) => `vec![${row}]`)}]`,
  Kotlin: (line) => `val g = arrayOf(\n${nested(line, "0", "intArrayOf(", ")", ",\n")}\n)`,
  MATLAB: (line) => `% Puzzle 3\nB = [${rows(line, "NaN", " ").join(";\n     ")}];`,
  "MATLAB on a line": (line) => `B2 = [${rows(line, "0", ",").join("; ")}]`,
  "MATLAB's continued lines": (line) => `B = [ ...\n${rows(line, "0", " ").join("; ...\n")}];`,
  "R's matrix by rows": (line) =>
    `m <- matrix(c(\n${rows(line, "NA", ",").join(",\n")}), nrow = 9, ncol = 9, byrow = TRUE)`,
  "R's rbind": (line) => `m <- rbind(${nested(line, "0", "c(", ")", ",\n  ")})`,
  "R's print": (line) =>
    `     ${[..."123456789"].map((n) => `[,${n}]`).join(" ")}\n${each(rows(line, "0", "    "), (row, n) => ` [${n},]    ${row}`)}`,
  "Julia's print": (line) => `9×9 Matrix{Int64}:\n ${rows(line, "0", "  ").join("\n ")}`,
  Prolog: (line) => `problem(1, [${nested(line, "_", "[", "]", ",\n")}]).`,
  Haskell: (line) => `p = [ ${nested(line, "0", "[", "]", " -- 1 2\n    , ")} ]`,
  Lisp: (line) => `(defvar *g* #2A((${rows(line, "0", " ").join(")\n (")})))`,
};

export const LAYOUTS: Record<string, Layout> = { ...LINES, ...GRIDS, ...SHEETS, ...CODE };
