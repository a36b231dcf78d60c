/** The backtracker beside the fast solver. */

import say from "#messages/watch";
import { countGuesses, solve, timeSolve } from "../../api/core.js";
import { make } from "../../board/dom.js";
import { shortTime } from "../../i18n/durations.js";
import type { Phrase } from "../../i18n/phrase.js";
import type { Translate } from "../../i18n/translate.js";
import type { Run } from "./run.js";

/** What the fast solver makes of the same grid. */
export interface Rival {
  readonly isSolvable: boolean;
  readonly guesses: number;
  readonly milliseconds: number;
}

export function askFastSolver(givens: Uint8Array): Rival {
  return {
    isSolvable: solve(givens) !== undefined,
    guesses: countGuesses(givens),
    milliseconds: timeSolve(givens),
  };
}

export function comparison(t: Translate, run: Run, rival: Rival): HTMLElement {
  const { placements, isWhole } = run;
  const row = (name: Phrase, guesses: number, milliseconds: number): HTMLElement =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, t(name)),
      make("td", {}, t(say.count({ count: guesses }))),
      make("td", {}, t(duration(milliseconds))),
    );
  const headings = [say.onThisGrid(), say.guesses(), say.time()].map((name) =>
    make("th", { scope: "col" }, t(name)),
  );
  const table = make(
    "table",
    {},
    make("tr", {}, ...headings),
    row(isWhole ? say.backtracker() : say.backtrackerSoFar(), placements, run.time()),
    row(say.fastSolver(), rival.guesses, rival.milliseconds),
  );
  const reason = rival.guesses < placements ? say.whyFewer() : say.noFewer();
  return make("div", { class: "comparison" }, table, make("p", {}, t(reason)));
}

function duration(milliseconds: number): Phrase {
  return milliseconds < 1000
    ? shortTime(milliseconds)
    : say.seconds({ seconds: Number((milliseconds / 1000).toPrecision(2)) });
}
