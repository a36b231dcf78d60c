/** What a tap means, which depends on whether the cell or the digit is picked first. */
import type { Game } from "./game.js";
import type { GameState } from "./state.js";

export function picksDigitFirst({ aids, mode }: GameState): boolean {
  return aids.digitFirst && mode === "play";
}

/** A keypad's digit, or 0 for its Erase. */
export function pressKey(game: Game, digit: number): void {
  const { state } = game;
  if (picksDigitFirst(state) && state.alsoSelected.length === 0) {
    game.update({ armed: state.armed === digit ? undefined : digit });
  } else game.act(digit ? { type: "write", digit } : { type: "backspace" });
}

export function tapCell(game: Game, cell: number): void {
  if (!game.act({ type: "select", cell })) return;
  const { overlay, armed, sheet, otherTool } = game.state;
  overlay?.onTap?.(cell);
  if (picksDigitFirst(game.state) && armed !== undefined) {
    // A second tap takes the digit away again, as it does a mark.
    const isThere = !otherTool && sheet.entries[cell] === armed;
    game.act({ type: "write", digit: isThere ? 0 : armed });
  }
}
