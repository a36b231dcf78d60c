/**
 * A sheet as a picture, black on white. It is styled by attributes alone, so that it looks the same
 * in a file, inside any page and under any Content Security Policy.
 */
import { type Geometry, geometryOf } from "../puzzle/geometry.js";
import { digitsIn } from "../puzzle/masks.js";
import { kindOf, type Sheet, shownGrid } from "../puzzle/sheet.js";

/** An SVG element, as data. It holds nothing but numbers and the constants below. */
export interface Drawing {
  readonly tag: "svg" | "g" | "rect" | "path" | "text";
  readonly attributes: Readonly<Record<string, string | number>>;
  readonly children?: readonly (Drawing | number)[];
}

const CELL = 60;
const WALL = 5;
/** Leaves a little white outside the outer wall. */
const MARGIN = 4;
/** The height of a digit in the fonts below, as a share of the type's size. */
const DIGIT_HEIGHT = 0.72;
const FONTS = "Helvetica, Arial, sans-serif";

const INKS = {
  given: { "font-size": 38, "font-weight": 700, fill: "#000" },
  other: { "font-size": 36, fill: "#1d4fb8" },
  mark: { "font-size": 15, fill: "#444" },
} as const;

type Ink = keyof typeof INKS;

export function drawSheet(sheet: Sheet): Drawing {
  const geometry = geometryOf(sheet.rules);
  const side = geometry.size * CELL + 2 * MARGIN;
  const size = { width: side, height: side };
  return {
    tag: "svg",
    attributes: {
      xmlns: "http://www.w3.org/2000/svg",
      viewBox: `${-MARGIN} ${-MARGIN} ${side} ${side}`,
      ...size,
      "font-family": FONTS,
      "text-anchor": "middle",
    },
    children: [
      { tag: "rect", attributes: { x: -MARGIN, y: -MARGIN, ...size, fill: "#fff" } },
      ...drawLines(geometry),
      ...drawDigits(sheet, geometry),
    ],
  };
}

export function toMarkup({ tag, attributes, children = [] }: Drawing): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  const content = children.map((child) => (typeof child === "number" ? child : toMarkup(child)));
  return `<${tag}${pairs.join("")}>${content.join("")}</${tag}>`;
}

/** A wall is any edge between two boxes, so boxes of any shape are drawn alike. */
function drawLines(geometry: Geometry): Drawing[] {
  const side = geometry.size * CELL;
  const rules = geometry.digits
    .slice(0, -1)
    .map((n) => `M${n * CELL} 0V${side}M0 ${n * CELL}H${side}`);
  const walls = geometry.cells.map((cell) => {
    const corner = `M${geometry.columnOf(cell) * CELL} ${geometry.rowOf(cell) * CELL}`;
    const edge = (neighbour: number, line: string): string =>
      geometry.boxOf(neighbour) === geometry.boxOf(cell) ? "" : corner + line + CELL;
    return edge(geometry.moved(cell, 0, -1), "v") + edge(geometry.moved(cell, -1, 0), "h");
  });
  const path = (d: string, stroke: string, width: number): Drawing => ({
    tag: "path",
    attributes: { d, fill: "none", stroke, "stroke-width": width, "stroke-linecap": "square" },
  });
  return [
    path(rules.join(""), "#777", 1.5),
    path(`M0 0H${side}V${side}H0Z${walls.join("")}`, "#000", WALL),
  ];
}

function drawDigits(sheet: Sheet, geometry: Geometry): Drawing[] {
  const { boxWidth, boxHeight } = geometry;
  const written: Record<Ink, Drawing[]> = { given: [], other: [], mark: [] };
  /** `across` and `down` place the digit's centre in its cell, from 0 to 1. */
  const write = (ink: Ink, cell: number, digit: number, across = 0.5, down = 0.5): void => {
    // Not every program that reads SVG knows `dominant-baseline`.
    const drop = (INKS[ink]["font-size"] * DIGIT_HEIGHT) / 2;
    const x = Math.round((geometry.columnOf(cell) + across) * CELL);
    const y = Math.round((geometry.rowOf(cell) + down) * CELL + drop);
    written[ink].push({ tag: "text", attributes: { x, y }, children: [digit] });
  };
  const slot = (index: number, count: number): number => 0.05 + (0.9 * (index + 0.5)) / count;

  for (const [cell, digit] of shownGrid(sheet).entries()) {
    if (digit) write(kindOf(sheet, cell) === "given" ? "given" : "other", cell, digit);
    for (const mark of digit ? [] : digitsIn(sheet.marks[cell] ?? 0)) {
      const [column, row] = [(mark - 1) % boxWidth, Math.floor((mark - 1) / boxWidth)];
      write("mark", cell, mark, slot(column, boxWidth), slot(row, boxHeight));
    }
  }
  return (Object.keys(INKS) as Ink[])
    .filter((ink) => written[ink].length > 0)
    .map((ink) => ({ tag: "g", attributes: INKS[ink], children: written[ink] }));
}
