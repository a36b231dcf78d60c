import { adoptStyles, setAttributes } from "../board/dom.js";
import { PLAIN_AIDS } from "../game/aids.js";
import { Game } from "../game/game.js";
import { solveGame } from "../game/solving.js";
import { describeLineProblem } from "../i18n/line-problem.js";
import { inEnglish, translator } from "../i18n/translate.js";
import { fromLine, type LineProblem, toLine } from "../puzzle/line.js";
import { blankOpening, startProgress } from "../puzzle/progress.js";
import { emptySheet, isEmpty, type Sheet, sameCells, sheetOf, shownGrid } from "../puzzle/sheet.js";
import type { Solutions } from "../puzzle/solutions.js";
import { FormControl } from "./form-control.js";
import { FRAME_CSS, Frame } from "./frame.js";
import { languageOf, onLanguageChange } from "./language.js";
import { type BoardWording, englishWording, withWording } from "./wording.js";

export interface SudokuChangeDetail {
  /** The grid as shown: 81 characters, with `.` for a blank. */
  readonly value: string;
  /** How many solutions the givens have, or `undefined` where WebAssembly cannot run. */
  readonly solutions: Solutions | undefined;
}

export interface SudokuSolveDetail extends SudokuChangeDetail {
  /** `undefined` where there is no solution. */
  readonly solution: Uint8Array | undefined;
  readonly milliseconds: number | undefined;
}

interface SudokuEvents extends Omit<HTMLElementEventMap, "change" | "input"> {
  input: CustomEvent<SudokuChangeDetail>;
  change: CustomEvent<SudokuChangeDetail>;
  solve: CustomEvent<SudokuSolveDetail>;
}

const ALL_CONTROLS = "keypad status solve clear";
const ATTRIBUTES = ["puzzle", "locked", "readonly", "disabled", "controls"] as const;

/** `<sudoku-solver>`: a board, keypad, status line, Solve and Clear. */
export class SudokuSolverElement extends FormControl {
  static readonly observedAttributes: readonly string[] = ATTRIBUTES;

  declare addEventListener: (<Type extends keyof SudokuEvents>(
    type: Type,
    listener: (event: SudokuEvents[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #game = new Game(PLAIN_AIDS);
  #wording: Partial<BoardWording> = {};
  #translate = inEnglish;
  readonly #frame = new Frame(this.#game, (phrase) => this.#translate(phrase), {
    solve: () => this.solve(),
    clear: () => this.clear(),
  });
  /** Why the last `puzzle` or `value` was refused. The next change to the board forgets it. */
  #badPuzzle: LineProblem | undefined;
  #badPaste: LineProblem | undefined;
  /** The sheet that Clear left. While it stands, Undo is on offer: a phone has no Ctrl+Z. */
  #cleared: Sheet | undefined;
  #connection: AbortController | undefined;

  constructor() {
    super();
    this.#root.append(this.#frame.element);
    adoptStyles(this.#root, FRAME_CSS);
    this.#game.onSheetChange((before, cause) => {
      this.#badPaste = undefined;
      // As with an input, a value set by the page's script is no news to that script.
      if (cause === "load") return;
      this.#badPuzzle = undefined;
      this.#render();
      if (sameCells(shownGrid(before.sheet), shownGrid(this.#game.sheet))) return;
      this.#emit("input");
      this.#emit("change");
    });
    this.#render();
  }

  /** The starting grid: 81 characters, with `0` or `.` for a blank. A form's reset returns to it. */
  get puzzle(): string {
    return this.getAttribute("puzzle") ?? "";
  }
  set puzzle(text: string | null | undefined) {
    this.reflect("puzzle", text);
  }

  /**
   * The grid as shown, which a form submits. Setting it makes its digits the givens, except that
   * digits on top of `locked` givens become entries.
   */
  get value(): string {
    return toLine(shownGrid(this.#game.sheet));
  }
  set value(to: string | Uint8Array | null | undefined) {
    const grid = this.#read(to instanceof Uint8Array ? to.join(" ") : String(to ?? ""));
    const { sheet, mode } = this.#game.state;
    // A framework writes back the value that it has just read, and that must lose nothing.
    if (!grid || sameCells(grid, shownGrid(sheet))) this.#refresh();
    else this.#start(mode === "play" ? sheetShowing(grid, sheet) : sheetOf(grid));
  }

  /** Whether the givens are fixed, so that typing adds the visitor's entries on top. */
  get locked(): boolean {
    return this.hasAttribute("locked");
  }
  set locked(on: boolean) {
    this.toggleAttribute("locked", Boolean(on));
  }

  /** Which of `keypad status solve clear` to show, separated by spaces. */
  get controls(): string {
    return this.getAttribute("controls") ?? ALL_CONTROLS;
  }
  set controls(names: string | null | undefined) {
    this.reflect("controls", names);
  }

  /** Every sentence and label. Set it to those you want to replace. */
  get wording(): BoardWording {
    return { ...englishWording(), ...this.#wording };
  }
  set wording(replacements: Partial<BoardWording> | null | undefined) {
    const texts = Object.entries(replacements ?? {}).filter(([, text]) => typeof text === "string");
    this.#wording = Object.fromEntries(texts);
    this.#game.say(undefined);
    this.#reword();
  }

  /** Fills the board and returns the solution. With none, the board stays as it is. */
  solve(): Uint8Array | undefined {
    this.#badPaste = undefined;
    // Solving what a refused puzzle left on the board would pass for that puzzle's answer.
    const solved = this.#badPuzzle ? undefined : solveGame(this.#game);
    this.#render();
    this.#emit("solve", { solution: solved?.solution, milliseconds: solved?.milliseconds });
    return solved?.solution;
  }

  /** Empties the board. While it is `locked` or `readonly`, the givens stay. */
  clear(): void {
    const { locked, readonly } = this;
    const game = this.#game;
    const before = game.sheet;
    this.#badPuzzle = undefined;
    this.#badPaste = undefined;
    game.commit(locked || readonly ? sheetOf(before.givens) : emptySheet());
    game.act({ type: "select", cell: 0 });
    if (game.sheet !== before) this.#cleared = game.sheet;
    this.#refresh();
  }

  override focus(options?: FocusOptions): void {
    this.#frame.desk.grid.focus(options);
  }

  connectedCallback(): void {
    this.claimEarlyProperties([...ATTRIBUTES, "name", "value", "wording"]);
    this.#connection?.abort();
    this.#connection = new AbortController();
    // Browsers differ on where they send a paste when the focus is not in a text field.
    const { signal } = this.#connection;
    this.ownerDocument.addEventListener("paste", (event) => this.#paste(event), { signal });
    onLanguageChange(this, () => this.#reword(), signal);
    this.#reword();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
  }

  /** A constructed style sheet belongs to one document, and is dropped on a move to another. */
  adoptedCallback(): void {
    adoptStyles(this.#root, FRAME_CSS);
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (value === old) return;
    if (name === "puzzle") this.formResetCallback();
    else if (name === "locked") this.#start(this.#game.sheet);
    else this.#render();
  }

  formResetCallback(): void {
    const grid = this.#read(this.getAttribute("puzzle") ?? "");
    if (grid) this.#start(sheetOf(grid));
    else this.#render();
  }

  formDisabledCallback(): void {
    this.#render();
  }

  /** The state is what was typed, and on which puzzle. It is stale if the page has a new puzzle. */
  formStateRestoreCallback(state: unknown): void {
    const [typed = "", puzzle] = String(state).split(/:(.*)/s);
    if (puzzle === this.puzzle && !this.#badPuzzle) this.value = typed;
  }

  #read(text: string): Uint8Array | undefined {
    const read = readPuzzle(text);
    this.#badPuzzle = read instanceof Uint8Array ? undefined : read;
    return read instanceof Uint8Array ? read : undefined;
  }

  /** Begins afresh from `sheet`, with nothing to undo. The cursor stays where the visitor left it. */
  #start(sheet: Sheet): void {
    const mode = this.hasAttribute("locked") ? "play" : "enter";
    const { cursor } = this.#game.state;
    this.#game.load({ ...startProgress({ ...blankOpening(sheet), mode }), cursor });
    this.#render();
  }

  #paste(event: ClipboardEvent): void {
    if (!this.#root.activeElement || this.locked || this.readonly) return;
    event.preventDefault();
    const read = fromLine(event.clipboardData?.getData("text") ?? "");
    if (read instanceof Uint8Array) this.#game.commit(sheetOf(read));
    this.#badPaste = read instanceof Uint8Array ? undefined : read;
    this.#refresh();
  }

  #emit(type: "input" | "change" | "solve", more: Partial<SudokuSolveDetail> = {}): void {
    const detail = { value: this.value, solutions: this.#game.verdict?.solutions, ...more };
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  #reword(): void {
    const language = languageOf(this);
    // A site that gives its own sentences also knows their language and direction better.
    const isOurs = Object.keys(this.#wording).length === 0 || language.tag !== "en";
    setAttributes(this.#frame.element, {
      lang: isOurs && language.tag,
      dir: isOurs && language.direction,
    });
    this.#translate = translator(withWording(language, this.#wording));
    this.#render();
  }

  /** Renders, and words the status line afresh. */
  #refresh(): void {
    this.#game.say(undefined);
    this.#render();
  }

  /** It reads attributes, not properties, which early values may still be hiding. */
  #render(): void {
    const game = this.#game;
    const { sheet } = game;
    const readonly = this.hasAttribute("readonly");
    const problem = this.#badPaste ?? this.#badPuzzle;
    game.update({
      access: this.matches(":disabled") ? "disabled" : readonly ? "readonly" : "editable",
    });
    if (problem) game.say({ text: describeLineProblem(problem), tone: "bad" });
    this.#frame.render({
      showsKeypad: !readonly,
      controls: (this.getAttribute("controls") ?? ALL_CONTROLS).split(/[\s,]+/),
      hasFault: Boolean(problem),
      offersUndo: sheet === this.#cleared,
    });

    const puzzle = this.getAttribute("puzzle") ?? "";
    const typed = toLine(shownGrid({ ...sheet, answers: emptySheet().answers }));
    // A bad `puzzle` keeps the form invalid for as long as it stands, whatever is typed meanwhile.
    const start = readPuzzle(puzzle);
    const fault = this.#badPuzzle ?? (start instanceof Uint8Array ? undefined : start);
    const invalid = fault && this.#translate(describeLineProblem(fault));
    this.tellForm(
      toLine(shownGrid(sheet)),
      `${typed}:${puzzle}`,
      invalid,
      this.#frame.desk.grid.cursorCell,
    );
  }
}

function readPuzzle(text: string): Uint8Array | LineProblem {
  return text.trim() ? fromLine(text) : emptySheet().givens;
}

/** Digits on top of locked givens are entries. Any other grid is a new puzzle. */
function sheetShowing(grid: Uint8Array, { givens }: Sheet): Sheet {
  const keepsGivens = givens.every((given, cell) => !given || given === grid[cell]);
  if (isEmpty(givens) || !keepsGivens) return sheetOf(grid);
  return { ...sheetOf(givens), entries: grid.map((digit, cell) => (givens[cell] ? 0 : digit)) };
}
