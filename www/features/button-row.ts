/** The mode's main buttons: the one that it leads with, and those that come second. */
import { button, make, setAttributes, setText } from "../board/dom.js";
import type { Translate } from "../i18n/translate.js";
import type { Commands } from "./commands.js";
import type { Command } from "./host.js";

export class ButtonRow {
  readonly element = make("div", { class: "main-buttons", part: "buttons" });
  readonly #commands: Commands;
  readonly #t: Translate;
  readonly #focusHome: () => void;
  /** Kept from mode to mode, and shown after the commands' own. */
  readonly #last: readonly HTMLElement[];
  #shown: [Command, HTMLElement][] = [];

  constructor(commands: Commands, t: Translate, focusHome: () => void, ...last: HTMLElement[]) {
    this.#commands = commands;
    this.#t = t;
    this.#focusHome = focusHome;
    this.#last = last;
  }

  render(): void {
    const leads = this.#commands.at("lead");
    const wanted = [...leads, ...this.#commands.at("second")];
    const ids = (commands: readonly Command[]): string => commands.map(({ id }) => id).join();
    if (ids(wanted) !== ids(this.#shown.map(([command]) => command))) {
      const hadFocus = this.element.matches(":focus-within");
      this.#shown = wanted.map((command) => {
        const attributes = {
          class: leads.includes(command) && "primary",
          part: `button ${command.id}`,
        };
        return [command, button("", () => this.#commands.run(command), attributes)];
      });
      this.element.replaceChildren(...this.#shown.map(([, element]) => element), ...this.#last);
      if (hadFocus) this.#focusHome();
    }
    for (const [{ label, isPressed }, element] of this.#shown) {
      setText(element, this.#t(label));
      setAttributes(element, { "aria-pressed": isPressed && String(isPressed()) });
    }
  }
}
