import { dropStraySecondTaps } from "./double-taps.js";
import { keepFocusOffButtons, routeKeys } from "./focus.js";

export interface InputHandler {
  /** Returns whether it took the key. */
  takeKey(event: KeyboardEvent): boolean;
  /** Puts the focus where the keys of the moment belong. */
  focusHome(): void;
}

/** Gives every control in `frame` the same manners, and hears the keys that reach `keySource`. */
export function listenForInput(
  frame: HTMLElement,
  keySource: EventTarget,
  input: InputHandler,
): void {
  dropStraySecondTaps(frame);
  keepFocusOffButtons(frame, () => input.focusHome());
  routeKeys(keySource, (event) => input.takeKey(event));
}
