/**
 * Where keys go. A button that is clicked or tapped never keeps the focus, so the next key means
 * what it meant before the click. One that was reached by Tab keeps Space and Enter.
 */

const TEXT_FIELDS = "textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])";
const CONTROLS = "button, a[href], summary, input, select, textarea";

/** The element that an event began at, inside whatever shadow root. */
export function sourceOf(event: Event): Element | undefined {
  const [source] = event.composedPath();
  // `instanceof` would fail for an element that has been moved to another frame.
  return source && "matches" in source ? (source as Element) : undefined;
}

export function isInTextField(event: Event): boolean {
  return Boolean(sourceOf(event)?.matches(TEXT_FIELDS));
}

/** Whether the browser has a use for this key on the control that has the focus. */
function isNative(event: KeyboardEvent): boolean {
  const source = sourceOf(event);
  if (!source) return false;
  if (source.matches(`${TEXT_FIELDS}, select`) || source.closest("dialog")) return true;
  if (event.key === " " || event.key === "Enter") return source.matches(CONTROLS);
  const moves = /^(Arrow|Page|Home|End)/.test(event.key);
  return moves && source.matches('[type=range], [type=radio], [tabindex="0"]:not([role=gridcell])');
}

/** Offers `take` each key that no control needs. A key that it takes goes no further. */
export function routeKeys(root: EventTarget, take: (event: KeyboardEvent) => boolean): void {
  root.addEventListener("keydown", (event) => {
    const press = event as KeyboardEvent;
    if (press.defaultPrevented || press.isComposing || isNative(press) || !take(press)) return;
    press.preventDefault();
    press.stopPropagation();
  });
}

/** `focusHome` is called if the focus is not yet somewhere that keys are at home. */
export function keepFocusOffButtons(root: HTMLElement, focusHome: () => void): void {
  root.addEventListener("mousedown", (event) => {
    const pressed = sourceOf(event)?.closest("button");
    if (!pressed) return;
    event.preventDefault();
    const focused = root.querySelector(":focus");
    // A screen reader focuses a button before it presses it, and must not lose its place.
    if (focused === pressed || pressed.closest("dialog")) return;
    if (!focused || focused.matches(CONTROLS)) focusHome();
  });
}
