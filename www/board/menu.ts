/** A list of choices that drops from a button. It is modal, so a tap outside only closes it. */
import { button, make, setAttributes } from "./dom.js";

export interface Choice {
  readonly label: string;
  readonly run: () => void;
}

export interface ChoiceGroup {
  readonly title?: string;
  readonly choices: readonly Choice[];
}

/** The least room between a menu and the window's edge, in pixels. */
const MARGIN = 6;

export class Menu {
  readonly element = make("dialog", { class: "menu" });
  readonly #listeners = new Set<() => void>();
  #opener: HTMLElement | undefined;

  constructor() {
    const { element } = this;
    // The content fills the dialog, so only the backdrop is the dialog itself.
    element.addEventListener("click", (event) => event.target === element && this.close());
    element.addEventListener("close", () => element.open || this.close());
    element.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
      if (!step) return;
      const items = [...element.querySelectorAll("button")];
      const at = items.findIndex((item) => item.matches(":focus"));
      items.at((at + step) % items.length)?.focus();
      event.preventDefault();
    });
  }

  get isOpen(): boolean {
    return Boolean(this.#opener);
  }

  onToggle(listener: () => void): void {
    this.#listeners.add(listener);
  }

  open(opener: HTMLElement, name: string, groups: readonly ChoiceGroup[]): void {
    const { element } = this;
    const item = ({ label, run }: Choice): HTMLElement =>
      button(label, () => {
        this.close();
        run();
      });
    const sections = groups
      .filter(({ choices }) => choices.length > 0)
      .map(({ title, choices }) =>
        make("div", { class: "choices" }, title ? make("h2", {}, title) : "", ...choices.map(item)),
      );
    element.replaceChildren(make("div", {}, ...sections));
    setAttributes(element, { "aria-label": name });
    setAttributes(opener, { "aria-expanded": "true" });
    this.#opener = opener;
    element.showModal();
    this.#placeBy(opener.getBoundingClientRect());
    for (const listener of this.#listeners) listener();
  }

  close(): void {
    if (!this.#opener) return;
    setAttributes(this.#opener, { "aria-expanded": "false" });
    this.#opener = undefined;
    this.element.close();
    for (const listener of this.#listeners) listener();
  }

  /** Below its button if it fits there, else above, and always inside the window. */
  #placeBy({ top, bottom, right }: DOMRect): void {
    const { offsetWidth: width, offsetHeight: height, style } = this.element;
    const within = (start: number, length: number, room: number): string =>
      `${Math.max(MARGIN, Math.min(start, room - length - MARGIN))}px`;
    const fitsBelow = bottom + height + MARGIN < innerHeight;
    style.top = within(fitsBelow ? bottom + 2 : top - height - 2, height, innerHeight);
    style.left = within(right - width, width, innerWidth);
  }
}
