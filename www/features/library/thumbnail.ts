import { makeSvg } from "../../board/dom.js";
import { wallsOf } from "../../board/walls.js";
import { geometryOf } from "../../puzzle/geometry.js";
import { cageOutlines, diagonalCells, squaresOf, windowCells } from "../../puzzle/outlines.js";
import { DIGIT_LAYERS, type Sheet } from "../../puzzle/sheet.js";

/** Digits would be too small to read, so givens are squares and the other digits are dots. */
export function thumbnail(sheet: Sheet): SVGSVGElement {
  const geometry = geometryOf(sheet.rules);
  const layers = DIGIT_LAYERS.map((layer) => {
    const points = geometry.cells
      .filter((cell) => sheet[layer][cell])
      .map((cell) => `M${geometry.columnOf(cell) + 0.5} ${geometry.rowOf(cell) + 0.5}h0`);
    return makeSvg("path", { class: `of-${layer}`, d: points.join("") });
  });
  const walls = wallsOf(geometry).map(({ tag, attributes }) => makeSvg(tag, attributes));
  const shaded = [...diagonalCells(geometry), ...windowCells(geometry)];
  const scenery = Object.entries({
    shading: squaresOf(shaded, geometry),
    cages: cageOutlines(geometry),
  })
    .filter(([, d]) => d)
    .map(([name, d]) => makeSvg("path", { class: `of-${name}`, d }));
  const viewBox = `0 0 ${geometry.size} ${geometry.size}`;
  return makeSvg(
    "svg",
    { class: "thumbnail", viewBox, "aria-hidden": "true" },
    ...scenery,
    ...layers,
    ...walls,
  );
}
