/** Notes about the page as a whole, which stay until they are answered. */
import { button, make } from "../board/dom.js";
import type { Offer } from "../game/notice.js";
import type { Phrase } from "../i18n/phrase.js";
import type { Translate } from "../i18n/translate.js";

export class Banners {
  readonly element = make("div", { class: "banners" });
  readonly #t: Translate;

  constructor(t: Translate) {
    this.#t = t;
  }

  /** `dismissal` labels the button that only takes the banner away. */
  show(text: Phrase, dismissal: Phrase, offer?: Offer): void {
    const t = this.#t;
    const banner = make(
      "aside",
      { class: "update", "aria-label": t(text) },
      make("p", { role: "alert" }, t(text)),
    );
    if (offer) banner.append(button(t(offer.label), offer.run, { class: "primary" }));
    banner.append(button(t(dismissal), () => banner.remove()));
    this.element.append(banner);
  }
}
