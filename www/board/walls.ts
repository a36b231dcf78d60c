import type { Shape } from "../game/overlay.js";
import type { Geometry } from "../puzzle/geometry.js";

/** The thick lines: every edge between two boxes. They lie over the cells' own thin borders. */
export function wallsOf(geometry: Geometry): Shape[] {
  const edges = geometry.cells.map((cell) => {
    const corner = `M${geometry.columnOf(cell)} ${geometry.rowOf(cell)}`;
    const isWalledFrom = (other: number): boolean => geometry.boxOf(other) !== geometry.boxOf(cell);
    const left = isWalledFrom(geometry.moved(cell, 0, -1)) ? `${corner}v1` : "";
    const top = isWalledFrom(geometry.moved(cell, -1, 0)) ? `${corner}h1` : "";
    return left + top;
  });
  return [{ tag: "path", attributes: { class: "wall", d: edges.join("") } }];
}
