/**
 * Leads the person along a route to a digit, with no DOM. Each step has two stages: where to look,
 * and why. Nothing about another digit is shown until it is asked for.
 */
import notes from "#messages/game";
import say from "#messages/hint";
import play from "#messages/play";
import type { Candidate } from "../../api/step.js";
import type { VariantStep } from "../../api/variant-step.js";
import type { Game } from "../../game/game.js";
import type { Offer } from "../../game/notice.js";
import { marked } from "../../game/overlay.js";
import { isFinished } from "../../game/state.js";
import { regionOverlay } from "../../game/steps/overlay.js";
import { type Phrase, sentences } from "../../i18n/phrase.js";
import { firstOf } from "../../i18n/steps/evidence.js";
import { Names } from "../../i18n/steps/names.js";
import { outcome, summary, whereToLook } from "../../i18n/steps/step.js";
import { withoutEntries } from "../../puzzle/edits.js";
import { withMark } from "../../puzzle/marks.js";
import { kindOf, type Sheet, sameCells, samePuzzle, shownGrid } from "../../puzzle/sheet.js";
import { type Host, PATIENCE_MS } from "../host.js";
import { missingMark } from "./own-marks.js";
import { findRoute, type Hint, hintOn, type Route, unmarked, withHint } from "./route.js";
import type { Tally } from "./tally.js";
import { tutorFor } from "./tutor.js";

export interface Stage {
  /** The main button. With none it waits, and keeps its label. */
  readonly way?: Offer;
  readonly text?: Phrase;
  /** Named and described, but not shown at work. */
  readonly technique?: VariantStep["technique"];
  /** Told and drawn in full. */
  readonly reasoning?: VariantStep;
  /** Goes back to the steps that the person's marks seemed to show. */
  readonly explainFirst?: (() => void) | undefined;
}

export interface Screen {
  readonly signal: AbortSignal;
  readonly present: (stage: Stage) => void;
  readonly close: () => void;
}

type GuideHost = Pick<Host, "game" | "jobs" | "attempt">;

/** Where the person is on a route. */
interface Walk {
  readonly route: Route;
  readonly hint: Hint;
  readonly showsWhy: boolean;
}

export class Guide {
  readonly #host: GuideHost;
  readonly #game: Game;
  readonly #screen: Screen;
  readonly #tally: Tally;
  #way: Offer | undefined;
  #search = new AbortController();
  #walk: Walk | undefined;
  /** The cell that the person asked about, until it is filled. */
  #chosen: number | undefined;
  /** Off from Explain that first, until the person next writes anything. */
  #heedsMarks = true;
  #isApplying = false;

  constructor(host: GuideHost, screen: Screen, tally: Tally) {
    this.#host = host;
    this.#game = host.game;
    this.#screen = screen;
    this.#tally = tally;
    const { signal } = screen;
    signal.addEventListener("abort", () => this.#search.abort());
    host.game.subscribe(({ sheet }) => {
      if (signal.aborted) return;
      const { state } = this.#game;
      if (state.mode !== "play" || !samePuzzle(sheet, state.sheet)) screen.close();
      else if (sheet !== state.sheet) this.#follow(sheet);
    }, signal);
  }

  advance(): void {
    this.#way?.run();
  }

  /** Looks at the sheet as it is now. */
  start(): void {
    this.#forget();
    if (this.#chosen !== undefined && !this.#isBlank(this.#chosen)) this.#chosen = undefined;
    const found = this.#game.outcome;
    if (found?.wrongEntries.length) this.#showWrong(found.wrongEntries);
    else if (found && !isFinished(this.#game.state)) {
      this.#host.attempt(() => this.#find(found.solution));
    } else this.#present({ way: { label: say.done(), run: this.#screen.close }, text: say.full() });
  }

  startForCursor(): void {
    const { cursor } = this.#game.state;
    if (this.#isBlank(cursor)) {
      this.#chosen = cursor;
      this.start();
      return;
    }
    if (!this.#way) this.#rest();
    this.#say(say.pickBlank());
  }

  #isBlank(cell: number): boolean {
    return kindOf(this.#game.sheet, cell) === "blank";
  }

  get #sheet(): Sheet {
    return this.#heedsMarks ? this.#game.sheet : unmarked(this.#game.sheet);
  }

  #say(text: Phrase): void {
    this.#game.say({ text }, this.#screen.signal);
  }

  #present(stage: Stage): void {
    this.#way = stage.way;
    this.#screen.present(stage);
  }

  #forget(): void {
    this.#search.abort();
    this.#walk = undefined;
    this.#game.show(undefined);
    if (this.#game.state.notice?.owner === this.#screen.signal) this.#game.say(undefined);
  }

  #rest(): void {
    this.#forget();
    this.#present({ way: { label: say.next(), run: () => this.start() }, text: say.resting() });
  }

  async #find(solution: Uint8Array): Promise<void> {
    this.#search.abort();
    this.#search = new AbortController();
    const { signal } = this.#search;
    const cancel = { label: play.cancel(), run: this.#screen.close };
    const offerCancel = (): void => {
      if (signal.aborted) return;
      this.#present({ text: say.looking() });
      // On the main button, it would take a tap that was on its way to the hint.
      this.#game.say({ text: this.#game.standing.text, offers: [cancel] }, this.#screen.signal);
    };
    const timer = setTimeout(offerCancel, PATIENCE_MS);
    this.#present({});
    try {
      const sheet = this.#sheet;
      const route = await findRoute(sheet, solution, (grid, candidates) =>
        tutorFor(this.#host, signal).stepsToDigit(grid, candidates, this.#chosen),
      );
      signal.throwIfAborted();
      const missing = missingMark(sheet, solution, route.steps);
      if (missing) this.#showMissing(missing);
      else {
        this.#tally.count("digit", route.goal);
        this.#walkOn(route);
      }
    } catch (error) {
      const retry = { label: play.tryAgain(), run: () => this.start() };
      if (!signal.aborted) this.#present({ way: retry, text: say.failed() });
      throw error;
    } finally {
      clearTimeout(timer);
      if (this.#game.state.notice?.offers?.includes(cancel)) this.#game.say(undefined);
    }
  }

  /** The sheet has changed, by Apply or by hand. */
  #follow(before: Sheet): void {
    const { sheet, state, geometry } = this.#game;
    const walk = this.#walk;
    this.#heedsMarks ||= !this.#isApplying;
    // The game's own word on a finish, and what it offers next, need the floor.
    if (isFinished(state)) this.#screen.close();
    else if (!walk) this.#rest();
    else if (staysOnRoute(before, sheet, walk.hint.step)) {
      this.#walkOn(walk.route, walk);
      const { step } = walk.hint;
      // What a step does is repeated only to someone who has seen it, or done it.
      const isTold = walk.showsWhy || step.placements.length > 0;
      if (isTold && !isSameStep(step, this.#walk?.hint.step)) {
        this.#say(say.applied({ outcome: outcome(step, geometry) }));
      }
    } else {
      // A digit that is tried during a hint is an answer to it, and is marked as one.
      const wrong = this.#game.outcome?.wrongEntries ?? [];
      if (wrong.length > 0) this.#showWrong(wrong);
      else this.#rest();
    }
  }

  #walkOn(route: Route, from?: Walk): void {
    const hint = hintOn(route, this.#sheet);
    if (!hint) this.#rest();
    else if (from?.showsWhy && isSameStep(hint.step, from.hint.step)) this.#showWhy(route, hint);
    else this.#showWhere(route, hint);
  }

  #showWhere(route: Route, hint: Hint): void {
    const { geometry } = this.#game;
    const { step, distance: count } = hint;
    const cell = this.#chosen === undefined ? undefined : new Names(geometry).cell(this.#chosen);
    const distance = cell ? say.distanceToCell({ cell, count }) : say.distance({ count });
    this.#walk = { route, hint, showsWhy: false };
    this.#game.show(regionOverlay(step, geometry), this.#screen.signal);
    this.#present({
      way: { label: say.why(), run: () => this.#showWhy(route, hint) },
      text: sentences(distance, whereToLook(step, geometry)),
      technique: step.technique,
    });
  }

  #showWhy(route: Route, hint: Hint): void {
    // Partial marks can look like eliminations, so no step stays untold against the person's wish.
    const explainFirst = (): void => {
      this.#heedsMarks = false;
      this.start();
    };
    this.#walk = { route, hint, showsWhy: true };
    this.#say(summary(hint.step, this.#game.geometry));
    this.#present({
      way: { label: say.apply(), run: () => this.#apply(hint) },
      reasoning: hint.step,
      explainFirst: hint.buildsOnMarks ? explainFirst : undefined,
    });
  }

  #apply(hint: Hint): void {
    const { sheet, aids } = this.#game.state;
    this.#isApplying = true;
    this.#game.commit(withHint(sheet, hint, aids));
    this.#isApplying = false;
    this.#heedsMarks ||= !this.#walk;
    for (const { cell } of hint.step.placements) this.#game.act({ type: "select", cell });
  }

  #showWrong(cells: readonly number[]): void {
    const { sheet, geometry } = this.#game;
    const first = firstOf(cells);
    const [count, digit] = [cells.length, sheet.entries[first] ?? 0];
    this.#forget();
    this.#tally.count("wrong", first, digit);
    this.#game.show({ cells: marked(cells, "wrong", notes.wrongNote()) }, this.#screen.signal);
    this.#present({
      way: {
        label: say.erase({ count }),
        run: () => this.#game.commit(withoutEntries(sheet, cells)),
      },
      text: say.wrong({ count, digit, cell: new Names(geometry).cell(first) }),
    });
  }

  #showMissing({ cell, digit }: Candidate): void {
    const { sheet, geometry } = this.#game;
    this.#tally.count("mark", cell);
    this.#game.show(
      { cells: marked([cell], "hint-target", say.missingNote()) },
      this.#screen.signal,
    );
    this.#game.act({ type: "select", cell });
    this.#present({
      way: { label: say.addMark(), run: () => this.#game.commit(withMark(sheet, [cell], digit)) },
      text: say.missing({ cell: new Names(geometry).cell(cell) }),
    });
  }
}

/** A step that is told with fewer eliminations than before still has the same pattern. */
const isSameStep = (a: VariantStep, b: VariantStep | undefined): boolean =>
  a.pattern === b?.pattern;

/** Whether nothing that a route rests on was taken back, and no digit came but that of `step`. */
function staysOnRoute(before: Sheet, after: Sheet, { placements }: VariantStep): boolean {
  const [grid, expected] = [shownGrid(after), shownGrid(before)];
  for (const { cell, digit } of placements) if (grid[cell]) expected[cell] = digit;
  const isForgotten = before.ruledOut.some((mask, cell) => mask & ~(after.ruledOut[cell] ?? 0));
  return sameCells(grid, expected) && !isForgotten;
}
