import { describeArgument } from "./bytes.js";
import { checkGrid } from "./check-grid.js";
import { formatPicture, type PictureOptions } from "./picture.js";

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

/** Draws a grid as an SVG picture, the one style that `parse` does not read. */
export function format(grid: Uint8Array, style: "svg", options?: PictureOptions): string;
/** Writes a grid as text that `parse` reads back. The text has no final line end. */
export function format(grid: Uint8Array, style: FormatStyle | "svg"): string;
export function format(
  grid: Uint8Array,
  style: FormatStyle | "svg",
  options?: PictureOptions,
): string {
  checkGrid(grid);
  if (style === "svg") return formatPicture(grid, options);
  if (typeof style !== "string" || !Object.hasOwn(WRITERS, style)) {
    const wanted = [...Object.keys(WRITERS), "svg"].map((name) => `"${name}"`);
    const message = `The style must be one of ${wanted.join(", ")}, but is ${describeArgument(style)}.`;
    throw typeof style === "string" ? new RangeError(message) : new TypeError(message);
  }
  return WRITERS[style]([...grid]);
}

function dotted(cells: readonly number[]): string[] {
  return cells.map((value) => (value === 0 ? "." : String(value)));
}

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: items.length / size }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
