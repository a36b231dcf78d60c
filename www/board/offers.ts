/** The buttons beside the status line. */
import type { Offer } from "../game/notice.js";
import type { Translate } from "../i18n/translate.js";
import { button, make } from "./dom.js";

export class OfferRow {
  readonly element = make("div", { class: "offers", part: "offers" });
  readonly #t: Translate;
  readonly #focusHome: () => void;
  #offers: readonly Offer[] = [];
  #labels = "";

  constructor(t: Translate, focusHome: () => void) {
    this.#t = t;
    this.#focusHome = focusHome;
  }

  /** Buttons whose labels stay are not rebuilt, so that they keep the focus. */
  render(offers: readonly Offer[]): void {
    const labels = offers.map(({ label }) => this.#t(label));
    this.#offers = offers;
    if (labels.join("\n") === this.#labels) return;
    this.#labels = labels.join("\n");
    const hadFocus = this.element.matches(":focus-within");
    this.element.replaceChildren(
      ...labels.map((label, at) =>
        button(label, () => this.#offers[at]?.run(), { part: "button" }),
      ),
    );
    if (hadFocus) this.#focusHome();
  }
}
