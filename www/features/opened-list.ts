/** The list of puzzles that was last opened beside a game. One feature notes it for others. */
import type { Game } from "../game/game.js";

export interface OpenedList {
  /** Of its file, if it came from one. */
  readonly name?: string | undefined;
  readonly count: number;
  /** The givens of a classic puzzle. The first is at 0. */
  readonly gridAt: (index: number) => Uint8Array;
  /** The index of the row that is selected now. */
  readonly current: () => number;
}

const lists = new WeakMap<Game, OpenedList | undefined>();

export function noteList(game: Game, list: OpenedList | undefined): void {
  lists.set(game, list);
}

export function listOf(game: Game): OpenedList | undefined {
  return lists.get(game);
}
