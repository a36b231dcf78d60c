/** Taps, clicks and drags on the grid. */
import type { Game } from "../game/game.js";
import { tapCell } from "../game/input.js";
import type { GridView } from "./grid-view.js";

export function acceptPointers(grid: GridView, game: Game): void {
  const { element } = grid;
  /** The cell that a press began on, for as long as the press lasts. */
  let anchor: number | undefined;
  let hasDragged = false;
  let isAdding = false;

  element.addEventListener("pointerdown", (event) => {
    anchor = event.button === 0 ? grid.cellOf(event) : undefined;
    hasDragged = false;
    isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
  });
  element.addEventListener("pointermove", (event) => {
    const { mode, aids, cursor } = game.state;
    if (event.buttons !== 1) anchor = undefined;
    if (anchor === undefined || mode !== "play" || !aids.extras) return;
    const cell = grid.cellAt(event);
    if (cell === (hasDragged ? cursor : anchor) || !isWellInside(event, cell)) return;
    if (!hasDragged) game.act({ type: "select", cell: anchor, extend: isAdding });
    hasDragged = true;
    game.act({ type: "select", cell, extend: true });
  });
  for (const type of ["pointerup", "pointercancel"]) {
    element.addEventListener(type, () => {
      anchor = undefined;
    });
  }

  // A screen reader may move the focus without a click, or click without moving the focus.
  element.addEventListener("focusin", (event) => {
    const cell = grid.cellOf(event);
    const extend = isAdding && anchor !== undefined;
    if (cell !== undefined && cell !== game.state.cursor)
      game.act({ type: "select", cell, extend });
  });
  element.addEventListener("click", (event) => {
    const cell = grid.cellOf(event);
    const endsDrag = hasDragged;
    hasDragged = false;
    if (cell === undefined || endsDrag) return;
    if (event.shiftKey || event.ctrlKey || event.metaKey) {
      game.act({ type: "select", cell, extend: true });
    } else tapCell(game, cell);
  });

  /** A finger that rolls over a border, or cuts a corner, has not chosen the cell beyond it. */
  function isWellInside(event: PointerEvent, cell: number): boolean {
    const margin = element.clientWidth / game.geometry.size / 5;
    return [-margin, margin].every((by) => {
      const point = { clientX: event.clientX + by, clientY: event.clientY + by };
      return grid.cellAt(point) === cell;
    });
  }
}
