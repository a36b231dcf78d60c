/** Cages, sums and shading for the board, and the same in words for a screen reader. */
import say from "#messages/rules";
import type { Shape } from "../../game/overlay.js";
import type { Scenery } from "../../game/variants.js";
import { type Phrase, series } from "../../i18n/phrase.js";
import { type Geometry, geometryOf } from "../../puzzle/geometry.js";
import {
  cageOutlines,
  diagonalCells,
  firstCell,
  squaresOf,
  windowCells,
} from "../../puzzle/outlines.js";
import { NONE, type Rules } from "../../puzzle/rules.js";

/** Browsers set type badly at a size below one unit, so cages are drawn large and scaled down. */
const UNIT = 100;

export function sceneryOf(rules: Rules): Scenery {
  const geometry = geometryOf(rules);
  const loose = geometry.cells.filter((cell) => geometry.boxOf(cell) === NONE);
  const path = (name: string, d: string): Shape[] =>
    d ? [{ tag: "path", attributes: { class: name, d } }] : [];
  const sums = (rules.cages ?? []).map(({ sum, cells }): Shape => {
    const first = firstCell(cells);
    const [x, y] = [geometry.columnOf(first) * UNIT + 5, geometry.rowOf(first) * UNIT + 26];
    return { tag: "text", attributes: { class: "cage-sum", x, y }, children: [String(sum || "?")] };
  });
  const children = [
    ...path("shade", squaresOf(diagonalCells(geometry), geometry, UNIT)),
    ...path("shade", squaresOf(windowCells(geometry), geometry, UNIT)),
    ...path("no-region", squaresOf(loose, geometry, UNIT)),
    ...path("cage", cageOutlines(geometry, UNIT)),
    ...sums,
  ];
  return {
    shapes:
      children.length > 0
        ? [{ tag: "g", attributes: { transform: `scale(${1 / UNIT})` }, children }]
        : [],
    notes: geometry.cells.map((cell) => noteOn(cell, geometry)),
  };
}

function noteOn(cell: number, geometry: Geometry): Phrase | undefined {
  const { cages, regions } = geometry.rules;
  const cage = cages?.[geometry.cageOf(cell)];
  const [region, shaded] = [geometry.boxOf(cell), geometry.windowOf(cell)];
  const notes = [
    cage
      ? say.cageNote({
          ...geometry.placeOf(firstCell(cage.cells)),
          count: cage.cells.length,
          sum: cage.sum,
        })
      : cages && say.noCageNote(),
    regions && (region === NONE ? say.noRegionNote() : say.regionNote({ number: region + 1 })),
    (geometry.isOnDiagonal(cell, 0) || geometry.isOnDiagonal(cell, 1)) && say.diagonalNote(),
    shaded !== NONE && say.windowNote({ number: shaded + 1 }),
  ].filter((note): note is Phrase => Boolean(note));
  return notes.length > 0 ? series(notes) : undefined;
}
