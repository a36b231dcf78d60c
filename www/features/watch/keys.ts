/**
 * A list, a slider or a drop-down keeps the focus after a click, and with it the arrows and Space.
 * Someone who clicked there still means the panel's keys. Someone who came by Tab does not.
 */
import { sourceOf } from "../../board/focus.js";
import type { Panel } from "../../board/panel.js";

const KEY_KEEPERS = "select, [type=range], [tabindex='0']";

export function keepKeysAfterClicks(panel: Panel, take: (event: KeyboardEvent) => boolean): void {
  const { body } = panel;
  let clicked: Element | null | undefined;
  body.addEventListener("pointerdown", (event) => {
    clicked = sourceOf(event)?.closest(KEY_KEEPERS);
  });
  body.addEventListener("focusout", (event) => {
    if (sourceOf(event) === clicked) clicked = undefined;
  });
  body.addEventListener("keydown", (event) => {
    const source = sourceOf(event);
    // A slider has no use for Space, however it was reached.
    if (source !== clicked && !(event.key === " " && source?.matches("[type=range]"))) return;
    if (event.key === "Escape") panel.close();
    else if (!take(event)) return;
    event.preventDefault();
  });
}
