/** What is inside the element's shadow root: a desk, and its buttons. */
import say from "#messages/board";
import boardCss from "../board/board.css?inline";
import controlsCss from "../board/controls.css?inline";
import { Desk } from "../board/desk.js";
import { button, make, setAttributes, setText } from "../board/dom.js";
import { dropStraySecondTaps } from "../board/double-taps.js";
import { keepFocusOffButtons, routeKeys } from "../board/focus.js";
import themeCss from "../board/theme.css?inline";
import type { Game } from "../game/game.js";
import type { Translate } from "../i18n/translate.js";
import elementCss from "./element.css?inline";

export const FRAME_CSS = elementCss + themeCss + controlsCss + boardCss;

export interface FrameSettings {
  readonly showsKeypad: boolean;
  readonly controls: readonly string[];
  /** Whether something was refused. The status line then shows, whatever `controls` says. */
  readonly hasFault: boolean;
  readonly offersUndo: boolean;
}

export class Frame {
  readonly element: HTMLElement;
  readonly desk: Desk;
  readonly #game: Game;
  readonly #t: Translate;
  readonly #solve: HTMLElement;
  readonly #clear: HTMLElement;
  readonly #undo: HTMLElement;
  readonly #buttons: HTMLElement;
  readonly #statusRow: HTMLElement;

  constructor(game: Game, t: Translate, { solve, clear }: Record<"solve" | "clear", () => void>) {
    const desk = new Desk(game, t);
    const undo = (): void => {
      desk.grid.focus();
      game.act({ type: "undo" });
    };
    this.desk = desk;
    this.#game = game;
    this.#t = t;
    this.#solve = button("", solve, { class: "primary", part: "button solve" });
    this.#clear = button("", clear, { part: "button clear" });
    this.#undo = button("", undo, { part: "button undo" });
    this.#buttons = make("div", { class: "buttons", part: "buttons" }, this.#solve, this.#clear);
    this.#statusRow = make("div", {}, desk.status, this.#undo);
    const parts = [desk.grid.element, this.#statusRow, desk.keypad.element, this.#buttons];
    this.element = make("div", { class: "ninefold", part: "frame" }, ...parts);
    dropStraySecondTaps(this.element);
    keepFocusOffButtons(this.element, () => desk.grid.focus({ preventScroll: true }));
    routeKeys(this.element, (event) => desk.takeKey(event));
  }

  render({ showsKeypad, controls, hasFault, offersUndo }: FrameSettings): void {
    const t = this.#t;
    const { state, verdict } = this.#game;
    const disabled = state.access === "disabled";
    const shows = (name: string): boolean => controls.includes(name);
    const showsUndo = offersUndo && state.access === "editable";

    // A status line that is left out is still read aloud.
    const showsStatus = shows("status") || hasFault || showsUndo || !verdict;
    this.#statusRow.className = showsStatus ? "status-row" : "for-screen-readers";
    this.desk.keypad.element.hidden = !shows("keypad") || !showsKeypad;
    this.#buttons.hidden = !shows("solve") && !shows("clear");
    setAttributes(this.#solve, { hidden: !shows("solve"), disabled });
    setAttributes(this.#clear, { hidden: !shows("clear"), disabled });
    this.#undo.hidden = !showsUndo;
    setText(this.#solve, t(say.solve()));
    setText(this.#clear, t(say.clear()));
    setText(this.#undo, t(say.undo()));
  }
}
