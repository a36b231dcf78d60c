/** The place beside or below the grid where one panel at a time shows. */
import { button, icon, make, setAttributes } from "../board/dom.js";
import type { Desk } from "../element/desk.js";
import { PAGE_WORDING as WORDS } from "../wording/page.js";
import type { StatusBar } from "./status-bar.js";

const CLOSE_ICON = "M6 6l12 12M18 6L6 18";

export interface Panel {
  /** The panel's content goes here. */
  readonly body: HTMLElement;
  /** Aborts when the panel closes or another takes its place. */
  readonly signal: AbortSignal;
  close(): void;
}

export interface PanelOptions {
  readonly title: string;
  /** The class of the body, for the panel's own styles. */
  readonly name: string;
  /** Hides the keypad and the buttons on a wide screen too. A phone always hides them. */
  readonly takesOver?: boolean;
}

export class PanelHost {
  readonly element = make("section", { class: "panel", "aria-labelledby": "panel-title" });
  readonly #desk: Desk;
  readonly #status: StatusBar;
  #life: AbortController | undefined;
  #opener: Element | null = null;

  constructor(desk: Desk, status: StatusBar) {
    this.#desk = desk;
    this.#status = status;
    this.element.hidden = true;
    addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !event.defaultPrevented) this.close();
    });
  }

  get isOpen(): boolean {
    return Boolean(this.#life);
  }

  /** Shows an empty panel and moves the focus to its title. */
  open({ title, name, takesOver = false }: PanelOptions): Panel {
    this.close();
    const life = new AbortController();
    this.#life = life;
    this.#opener = document.activeElement;
    this.#desk.show({});
    this.#status.reset();

    const close = (): void => {
      if (this.#life === life) this.close();
    };
    const heading = make("h2", { id: "panel-title", tabindex: -1 }, title);
    const naming = { class: "quiet", "aria-label": WORDS.close, title: WORDS.close };
    const top = make(
      "div",
      { class: "panel-top" },
      heading,
      button(icon(CLOSE_ICON), close, naming),
    );
    const body = make("div", { class: `panel-body ${name}` });
    this.element.replaceChildren(top, body);
    this.element.hidden = false;
    setAttributes(document.body, { "data-panel": takesOver ? "alone" : "shared" });
    document.body.dataset.panelName = name;
    heading.focus({ preventScroll: true });
    return { body, signal: life.signal, close };
  }

  /** Takes the panel's overlay and message away with it. */
  close(): void {
    const life = this.#life;
    if (!life) return;
    this.#life = undefined;
    const hadFocus =
      this.element.matches(":focus-within") || document.activeElement === document.body;
    life.abort();
    this.element.hidden = true;
    this.element.replaceChildren();
    document.body.removeAttribute("data-panel");
    document.body.removeAttribute("data-panel-name");
    this.#desk.show({});
    this.#status.reset();
    this.element.dispatchEvent(new Event("close"));
    if (!hadFocus) return;
    if (this.#opener instanceof HTMLElement) this.#opener.focus({ preventScroll: true });
    if (document.activeElement === document.body) this.#desk.board.focus({ preventScroll: true });
  }
}
