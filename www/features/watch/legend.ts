/** The key to the panel's symbols and shortcuts. */
import say from "#messages/watch";
import { make } from "../../board/dom.js";
import type { Translate } from "../../i18n/translate.js";
import { digitWithFate } from "./call-stack.js";

export function legend(t: Translate): HTMLElement {
  const fates = (["blocked", "failed", "placed", "waiting"] as const).map((fate, index) =>
    make("li", {}, digitWithFate(index + 1, fate), t(say.fate({ fate }))),
  );
  return make(
    "div",
    { class: "legend" },
    make("ul", {}, ...fates),
    make("p", {}, t(say.linesRun())),
    make("p", { class: "keys" }, t(say.keys())),
  );
}
