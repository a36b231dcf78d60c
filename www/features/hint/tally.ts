import type { Game } from "../../game/game.js";

/** Counts the hints of a game. One that is looked at again, or has several steps, counts once. */
export class Tally {
  readonly #game: Game;
  readonly #counted = new Set<string>();

  constructor(game: Game) {
    this.#game = game;
  }

  /** `subject` is what the hint is about, and is the same whenever the hint is. */
  count(...subject: readonly (string | number)[]): void {
    const { id, hints, sheet } = this.#game.state;
    const key = [id, sheet.givens.join(""), ...subject].join();
    // A game that has been started afresh has no hints, whatever it was told before.
    if (hints > 0 && this.#counted.has(key)) return;
    this.#counted.add(key);
    this.#game.update({ hints: hints + 1 });
  }
}
