/** The Import panel, and the way from a paste or a file to the grid or the list. */
import formats from "#messages/formats";
import say from "#messages/import";
import play from "#messages/play";
import { button, make } from "../../board/dom.js";
import type { Problem } from "../../formats/problem.js";
import { type Arrival, PATIENCE_MS } from "../host.js";
import type { PageHost } from "../page-host.js";
import { fileRunner } from "./file-runner.js";
import { type Haul, openingAt, refusal } from "./haul.js";
import css from "./import.css?inline";
import { PuzzleList } from "./list.js";
import { Solvers } from "./solvers.js";
import { LIMITS, readArrival } from "./sources.js";

/** A text box with much more than this in it makes the page slow. */
const LONGEST_IN_BOX = 100_000;
const MOST_PROBLEMS_SHOWN = 100;

export class Importer {
  /** It lasts until the next list, open or not. */
  list: PuzzleList | undefined;
  readonly #host: PageHost;
  /** There are two, so that a paste never waits for a long Solve all. */
  readonly #reader = fileRunner();
  readonly #solvers = new Solvers();
  /** It outlives the panel, so that closing the panel loses no typing. */
  readonly #box = make("textarea", {
    dir: "ltr",
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
  });
  #reading: AbortController | undefined;

  constructor(host: PageHost) {
    this.#host = host;
    host.addStyles(css);
    this.#box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) this.#submit();
    });
    this.#box.addEventListener("paste", (event) => this.#divert(event, event.clipboardData));
    this.#box.addEventListener("drop", (event) => this.#divert(event, event.dataTransfer));
  }

  async receive(arrival: Arrival): Promise<void> {
    if (!/\S/.test(arrival.text + arrival.html) && arrival.files.length === 0) {
      return this.#host.game.say({ text: say.emptyPaste(), tone: "bad" });
    }
    this.#solvers.prepare(arrival.files.reduce((sum, { size }) => sum + size, 0));
    const haul = await this.#read(arrival);
    if (haul.problemCount > 0) return this.#report(haul);
    if (this.#box.value === haul.text) this.#box.value = "";
    this.#accept(haul);
  }

  show(): void {
    this.#showWith([]);
  }

  #showWith(findings: readonly (HTMLElement | "")[]): AbortSignal {
    const { t, openPanel, deliver } = this.#host;
    const { body, signal } = openPanel({ title: say.title(), name: "import", keeps: "nothing" });
    const picker = make("input", { type: "file", multiple: true, hidden: true });
    picker.addEventListener("change", () => {
      const files = [...(picker.files ?? [])];
      // Emptied, it reports the same file again after that has been corrected.
      picker.value = "";
      if (files.length > 0) deliver({ text: "", html: "", files });
    });
    this.#box.setAttribute("aria-label", t(say.box()));
    this.#box.placeholder = t(say.placeholder());
    body.append(...findings);
    const leads = !body.querySelector(".primary");
    const buttons = make(
      "div",
      { class: "buttons" },
      button(t(say.submit()), () => this.#submit(), { class: leads && "primary" }),
      button(t(say.chooseFile()), () => picker.click()),
      picker,
    );
    const help = t(say.help({ ...LIMITS, accepted: formats.accepted() }));
    body.append(this.#box, buttons, make("p", { class: "aside" }, help));
    return signal;
  }

  #submit(): void {
    const text = this.#box.value;
    if (/\S/.test(text)) this.#host.attempt(() => this.receive({ text, html: "", files: [] }));
    else this.#report(refusal(say.emptyBox()));
  }

  /** What the box cannot hold is imported at once: a long text, a table, or a pasted file. */
  #divert(event: Event, data: DataTransfer | null): void {
    const [text = "", html = ""] = ["text/plain", "text/html"].map((type) => data?.getData(type));
    const files = [...(data?.files ?? [])];
    // The page itself takes files, wherever they are dropped.
    if (event.type === "drop" && files.length > 0) return;
    const isTable = /<table/i.test(html) && text.includes("\t");
    if (text.length <= LONGEST_IN_BOX && !isTable && (text || files.length === 0)) return;
    event.preventDefault();
    this.#host.deliver({ text, html, files });
  }

  /** A newer import cancels one that is still being read. */
  async #read(arrival: Arrival): Promise<Haul> {
    this.#reading?.abort();
    const reading = new AbortController();
    this.#reading = reading;
    const offers = [{ label: play.cancel(), run: () => reading.abort() }];
    const wait = (): void => this.#host.game.say({ text: say.reading(), offers }, reading.signal);
    const timer = setTimeout(wait, PATIENCE_MS);
    try {
      return await readArrival(this.#reader, arrival, reading.signal);
    } finally {
      clearTimeout(timer);
      reading.abort();
    }
  }

  #accept(haul: Haul): void {
    this.#host.open(openingAt(haul, 0));
    if (haul.lines.length > 1) {
      this.list?.discard();
      this.list = new PuzzleList(this.#host, haul, this.#solvers);
    } else if (haul.plays.get(0)?.watch) this.#host.run("watch");
  }

  /** Lists the problems above the text box, and offers to go on if there are good puzzles too. */
  #report(haul: Haul): void {
    const { t, game } = this.#host;
    const { text, place } = haul;
    const count = haul.lines.length;
    const problems = haul.problems.slice(0, MOST_PROBLEMS_SHOWN);
    const unlisted = haul.problemCount - problems.length;
    if (unlisted > 0) problems.push(say.moreProblems({ count: unlisted }));
    const [first = "", ...others] = problems.map((problem) => t(problem));

    const fits = text !== undefined && text.length <= LONGEST_IN_BOX;
    if (fits && this.#box.value !== text) this.#box.value = text;
    const remedies: HTMLElement[] = [];
    if (count > 0) {
      remedies.push(button(t(say.goOn({ count })), () => this.#accept(haul), { class: "primary" }));
    }
    if (place && fits)
      remedies.push(button(t(say.goToLine({ line: place.line })), () => this.#goTo(place)));
    else if (place) remedies.push(make("p", { class: "aside" }, t(say.tooLongToShow())));
    const more = make(
      "ul",
      { class: "problems", "aria-label": t(say.problems()), tabindex: 0 },
      ...others.map((line) => make("li", {}, line)),
    );
    const signal = this.#showWith([
      make("p", { class: "problem", role: "alert" }, first),
      others.length > 0 ? more : "",
      remedies.length > 0 ? make("div", { class: "buttons" }, ...remedies) : "",
    ]);
    game.say({ text: count > 0 ? say.partlyRead() : say.refused(), tone: "bad" }, signal);
  }

  #goTo({ line, column }: Problem): void {
    const box = this.#box;
    const lines = box.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const end = start + (lines[line - 1]?.length ?? 0);
    box.focus();
    box.setSelectionRange(Math.min(start + column - 1, end), end);
    box.scrollTop = ((line - 0.5) / lines.length) * box.scrollHeight - box.clientHeight / 2;
  }
}
