/** Keeps keys waiting for the moment that it takes the store to say which game they are for. */
import { isInTextField } from "../board/focus.js";

/** After this the page goes on with the game that it has. */
const LONGEST_WAIT_MS = 1500;

export class HeldKeys {
  readonly #keys: KeyboardEvent[] = [];
  /** Ends the present wait, if there is one. */
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** A store that has let one wait run out is not waited for again until it answers. */
  #isStuck = false;

  constructor() {
    const hold = (event: KeyboardEvent): void => {
      if (!this.#timer || isInTextField(event)) return;
      event.stopImmediatePropagation();
      if (/^(Arrow| $)/.test(event.key) && !event.altKey) event.preventDefault();
      this.#keys.push(event);
    };
    addEventListener("keydown", hold, true);
    // Whatever comes next must not overtake the keys.
    for (const type of ["pointerdown", "paste", "drop", "pagehide"]) {
      addEventListener(type, () => this.#keys.length > 0 && this.release(), true);
    }
  }

  /** `hidesBoard` is for a board that most likely shows the wrong thing meanwhile. */
  async until(answer: Promise<unknown>, { hidesBoard = false } = {}): Promise<void> {
    clearTimeout(this.#timer);
    await new Promise<void>((resolve) => {
      const end = (): void => {
        if (timer === this.#timer) this.release();
        resolve();
      };
      const giveUp = (): void => {
        this.#isStuck = true;
        end();
      };
      const timer = this.#isStuck ? undefined : setTimeout(giveUp, LONGEST_WAIT_MS);
      this.#timer = timer;
      document.body.classList.toggle("waiting", hidesBoard && !this.#isStuck);
      if (this.#isStuck) resolve();
      void answer.finally(() => {
        this.#isStuck = false;
        end();
      });
    });
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    document.body.classList.remove("waiting");
    for (const key of this.#keys.splice(0)) {
      document.activeElement?.dispatchEvent(new KeyboardEvent(key.type, key));
    }
  }
}
