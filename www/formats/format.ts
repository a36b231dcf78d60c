import { describeArgument, isBytes } from "./bytes.js";

export type FormatStyle = "line" | "spaced" | "grid" | "csv" | "json";

const RULE = "+-------+-------+-------+";

const WRITERS: Readonly<Record<FormatStyle, (cells: readonly number[]) => string>> = {
  line: (cells) => dotted(cells).join(""),
  spaced: (cells) => cells.join(" "),
  grid: (cells) => {
    const boxRows = chunks(dotted(cells), 3).map((three) => three.join(" "));
    const rows = chunks(boxRows, 3).map((row) => `| ${row.join(" | ")} |`);
    return [RULE, ...chunks(rows, 3).flatMap((band) => [...band, RULE])].join("\n");
  },
  // A blank is 0, not an empty field, so that spreadsheets keep empty outer rows and columns.
  csv: (cells) => chunks(cells, 9).join("\n"),
  json: (cells) => JSON.stringify(chunks(cells, 9)),
};

/** Writes a grid as text that `parse` reads back. The text has no final line end. */
export function format(grid: Uint8Array, style: FormatStyle): string {
  checkGrid(grid);
  if (typeof style !== "string" || !Object.hasOwn(WRITERS, style)) {
    const wanted = Object.keys(WRITERS).map((name) => `"${name}"`);
    const message = `The style must be one of ${wanted.join(", ")}, but is ${describeArgument(style)}.`;
    throw typeof style === "string" ? new RangeError(message) : new TypeError(message);
  }
  return WRITERS[style]([...grid]);
}

function checkGrid(grid: Uint8Array): void {
  if (!isBytes(grid))
    throw new TypeError(
      `A grid must be a Uint8Array of 81 values, but is ${describeArgument(grid)}.`,
    );
  if (grid.length !== 81) throw new RangeError(`A grid has 81 cells, not ${grid.length}.`);
  const cell = grid.findIndex((value) => value > 9);
  if (cell !== -1) {
    const place = `row ${Math.floor(cell / 9) + 1}, column ${(cell % 9) + 1}`;
    throw new RangeError(`Cell ${cell} (${place}) holds ${grid[cell]}, not a value from 0 to 9.`);
  }
}

function dotted(cells: readonly number[]): string[] {
  return cells.map((value) => (value === 0 ? "." : String(value)));
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: items.length / size }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
