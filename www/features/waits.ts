/** The lazy parts that the person is waiting for. A slow one says so, and can be called off. */
import say from "#messages/play";
import type { Game } from "../game/game.js";
import { PATIENCE_MS } from "./host.js";

export class Waits {
  readonly #game: Game;
  readonly #pending = new Set<AbortController>();
  #began: (() => void) | undefined;

  constructor(game: Game) {
    this.#game = game;
  }

  onBegin(listener: () => void): void {
    this.#began = listener;
  }

  /** Rejects with an `AbortError` if it was called off, however the load itself ended. */
  async load<Module>(loader: () => Promise<Module>): Promise<Module> {
    const wait = new AbortController();
    const { signal } = wait;
    const timer = setTimeout(() => this.#game.say({ text: say.loading() }, signal), PATIENCE_MS);
    this.#pending.add(wait);
    this.#began?.();
    try {
      return await loader().finally(() => signal.throwIfAborted());
    } finally {
      clearTimeout(timer);
      this.#pending.delete(wait);
      wait.abort();
    }
  }

  /** Returns whether there was anything to call off. */
  cancel(): boolean {
    const waits = [...this.#pending];
    this.#pending.clear();
    for (const wait of waits) wait.abort();
    return waits.length > 0;
  }
}
