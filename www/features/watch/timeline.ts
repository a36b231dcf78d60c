/** The plot of depth over time, which is also the scrubber, and the counters. */

import say from "#messages/watch";
import { make, makeSvg, setAttributes, setText } from "../../board/dom.js";
import type { Phrase } from "../../i18n/phrase.js";
import type { Translate } from "../../i18n/translate.js";
import { blanksOf } from "./moment.js";
import type { Player } from "./player.js";
import type { Run } from "./run.js";

/** The plot's own units. It is stretched to fit. */
const WIDTH = 1000;
const HEIGHT = 100;

const COUNTERS = ["placements", "backtracks", "depth"] as const;

export class Timeline {
  readonly element: HTMLElement;
  readonly counters: HTMLElement;
  readonly #t: Translate;
  readonly #player: Player;
  readonly #whole = makeSvg("path", { class: "ahead" });
  readonly #played = makeSvg("path", { class: "played" });
  readonly #cursor = makeSvg("path", { class: "cursor" });
  readonly #scrubber = make("input", { type: "range", class: "scrubber" });
  readonly #scale = make("span");
  readonly #position = make("span", { class: "position" });
  readonly #counters = COUNTERS.map((name) => ({ name, value: make("dd") }));

  constructor(t: Translate, player: Player) {
    this.#t = t;
    this.#player = player;
    setAttributes(this.#scrubber, { "aria-label": t(say.scrubber()) });
    this.#scrubber.addEventListener("input", () => player.seek(this.#scrubber.valueAsNumber));
    this.#scrubber.addEventListener("pointerdown", () => player.isRolling && player.pause());
    const field = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" };
    const plot = makeSvg("svg", { ...field, role: "img", "aria-label": t(say.plot()) });
    plot.append(this.#whole, this.#played, this.#cursor);
    const counters = this.#counters.map(({ name, value }) =>
      make("div", {}, make("dt", {}, t(say[name]())), value),
    );
    this.element = make(
      "div",
      { class: "timeline" },
      make("div", { class: "plot" }, plot, this.#scrubber),
      make("p", { class: "caption" }, this.#scale, this.#position),
    );
    this.counters = make("dl", {}, ...counters);
  }

  render(): void {
    const { run, heading, isRolling } = this.#player;
    const position = this.#t(describePosition(heading, run));
    setText(this.#position, position);
    setAttributes(this.#scrubber, {
      max: run.explored,
      "aria-valuetext": isRolling ? this.#t(say.scrubberRolling()) : position,
    });
    this.#scrubber.value = String(heading);
    for (const { name, value } of this.#counters) {
      setText(value, this.#t(say.count({ count: run.trace[name] })));
    }
    this.#plot(run, heading);
  }

  #plot({ givens, explored, samples, trace }: Run, heading: number): void {
    const deepest = blanksOf(givens).length;
    const x = (position: number): string => ((WIDTH * position) / (explored || 1)).toFixed(1);
    const y = (depth: number): string => (HEIGHT * (1 - depth / (deepest || 1))).toFixed(1);
    const line = (points: Run["samples"]): string =>
      `M${points.map(({ position, depth }) => `${x(position)} ${y(depth)}`).join("L")}`;
    const played = samples.filter(({ position }) => position < trace.position);
    setAttributes(this.#whole, { d: line(samples) });
    setAttributes(this.#played, { d: line([...played, trace]) });
    setAttributes(this.#cursor, { d: `M${x(heading)} 0V${HEIGHT}` });
    setText(this.#scale, this.#t(say.plotScale({ deepest })));
  }
}

function describePosition(position: number, { explored, isWhole }: Run): Phrase {
  if (isWhole) return say.moveOf({ position, explored });
  return (position < explored ? say.moveOfOver : say.moveAndCounting)({ position, explored });
}
