import type { Game } from "../game/game.js";

/** A reader may never scroll down to the puzzle, so its clock waits for their first touch. */
export function keepTime(element: HTMLElement, game: Game, signal: AbortSignal): void {
  const page = element.ownerDocument;
  let isTouched = false;
  const update = (): void => game.setInView(isTouched && page.visibilityState === "visible");
  const touch = (): void => {
    isTouched = true;
    update();
  };
  for (const type of ["pointerdown", "keydown"]) {
    element.addEventListener(type, touch, { signal, capture: true });
  }
  page.addEventListener("visibilitychange", update, { signal });
  signal.addEventListener("abort", () => game.setInView(false));
  update();
}
