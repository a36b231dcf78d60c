/**
 * A sheet as a picture, black on white. It is styled by attributes alone, so that it looks the same
 * in a file, inside any page and under any Content Security Policy.
 */
import { type Geometry, geometryOf } from "../puzzle/geometry.js";
import { digitsIn } from "../puzzle/masks.js";
import {
  cageOutlines,
  diagonalCells,
  firstCell,
  squaresOf,
  windowCells,
} from "../puzzle/outlines.js";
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
      ...drawShading(geometry),
      ...drawLines(geometry),
      ...drawCages(geometry),
      ...drawDigits(sheet, geometry),
    ],
  };
}

export function toMarkup({ tag, attributes, children = [] }: Drawing): string {
  const pairs = Object.entries(attributes).map(([name, value]) => ` ${name}="${value}"`);
  const content = children.map((child) => (typeof child === "number" ? child : toMarkup(child)));
  return `<${tag}${pairs.join("")}>${content.join("")}</${tag}>`;
}

/** It is translucent, so that a diagonal still shows where it crosses a window. */
function drawShading(geometry: Geometry): Drawing[] {
  return [diagonalCells(geometry), windowCells(geometry)]
    .filter((cells) => cells.length > 0)
    .map((cells) => ({
      tag: "path",
      attributes: { d: squaresOf(cells, geometry, CELL), fill: "#000", "fill-opacity": 0.13 },
    }));
}

function drawCages(geometry: Geometry): Drawing[] {
  const { cages = [] } = geometry.rules;
  if (cages.length === 0) return [];
  const sums = cages
    .filter(({ sum }) => sum > 0)
    .flatMap(({ sum, cells }): Drawing[] => {
      const first = firstCell(cells);
      const [x, y] = [geometry.columnOf(first) * CELL + 3, geometry.rowOf(first) * CELL + 3];
      const width = String(sum).length * 8.5 + 2;
      // A white patch breaks the outline where the sum stands.
      return [
        { tag: "rect", attributes: { x, y, width, height: 14, fill: "#fff" } },
        { tag: "text", attributes: { x: x + 1, y: y + 12 }, children: [sum] },
      ];
    });
  const dashed = { fill: "none", stroke: "#000", "stroke-width": 1.2, "stroke-dasharray": "4 3" };
  return [
    { tag: "path", attributes: { d: cageOutlines(geometry, CELL), ...dashed } },
    {
      tag: "g",
      attributes: { "font-size": 15, "font-weight": 700, "text-anchor": "start" },
      children: sums,
    },
  ];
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
  // Marks shrink to fit more of them, and to keep clear of a cage's outline and sum.
  const isCaged = Boolean(geometry.rules.cages);
  const [left, top, end] = isCaged ? [0.14, 0.28, 0.12] : [0.05, 0.05, 0.05];
  const markSize = (isCaged ? 12 : 15) * (boxWidth > 3 ? 0.75 : 1);
  const inks = { ...INKS, mark: { ...INKS.mark, "font-size": markSize } };
  const written: Record<Ink, Drawing[]> = { given: [], other: [], mark: [] };
  /** `across` and `down` place the digit's centre in its cell, from 0 to 1. */
  const write = (
    ink: Ink,
    cell: number,
    digit: number,
    across = 0.5,
    down = isCaged ? 0.56 : 0.5,
  ): void => {
    // Not every program that reads SVG knows `dominant-baseline`.
    const drop = (inks[ink]["font-size"] * DIGIT_HEIGHT) / 2;
    const x = Math.round((geometry.columnOf(cell) + across) * CELL);
    const y = Math.round((geometry.rowOf(cell) + down) * CELL + drop);
    written[ink].push({ tag: "text", attributes: { x, y }, children: [digit] });
  };
  const slot = (index: number, count: number, start: number): number =>
    start + ((1 - start - end) * (index + 0.5)) / count;

  for (const [cell, digit] of shownGrid(sheet).entries()) {
    if (digit) write(kindOf(sheet, cell) === "given" ? "given" : "other", cell, digit);
    for (const mark of digit ? [] : digitsIn(sheet.marks[cell] ?? 0)) {
      const [column, row] = [(mark - 1) % boxWidth, Math.floor((mark - 1) / boxWidth)];
      write("mark", cell, mark, slot(column, boxWidth, left), slot(row, boxHeight, top));
    }
  }
  return (Object.keys(INKS) as Ink[])
    .filter((ink) => written[ink].length > 0)
    .map((ink) => ({ tag: "g", attributes: inks[ink], children: written[ink] }));
}
