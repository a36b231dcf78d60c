/** The panel's content for a grid with no solution. It names a digit only when sure, or asked. */
import say from "#messages/diagnosis";
import { button, make } from "../../board/dom.js";
import type { Panel } from "../../board/panel.js";
import { type Phrase, sentences } from "../../i18n/phrase.js";
import { applyChanges, readyToRetype } from "./correcting.js";
import type { DiagnosisHost, Fault, Mistake } from "./findings.js";
import { sortOutOwnDigits } from "./own-digits.js";
import { ringed, ringedFirmly, type Suggestion, suspectsIn } from "./suggestions.js";

const SUGGESTIONS_AT_FIRST = 3;

export function showMistake(host: DiagnosisHost, panel: Panel, mistake: Mistake): void {
  const { t } = host;
  const { fault, clear, suggestions } = mistake;
  if (mistake.mayHoldPen) {
    panel.body.replaceChildren(...askAboutPen(host, panel, mistake));
    return;
  }
  const isSmall = suggestions.length > 0;
  const view = clear ? corrections : isSmall ? comparison : noRepair;
  const further = make(
    "div",
    { class: "buttons" },
    button(t(say.someAreMine()), () => sortOutOwnDigits(host)),
  );
  panel.body.replaceChildren(...view(host, panel, mistake), further);
  if (!isSmall || fault.kind === "clash") return;
  const reason = make("p", { class: "aside", hidden: true }, t(reasonFor(fault)));
  const explain = (): void => {
    ringContradiction(host, panel, fault);
    reason.hidden = false;
    reason.scrollIntoView({ block: "nearest" });
  };
  further.append(button(t(say.showContradiction()), explain));
  panel.body.append(reason);
}

function askAboutPen(host: DiagnosisHost, panel: Panel, mistake: Mistake): HTMLElement[] {
  const { game, t } = host;
  const allPrint = (): void => {
    host.allPrint.add(game.state.id);
    showMistake(host, panel, { ...mistake, mayHoldPen: false });
    host.focusBoard();
  };
  const yes = button(t(say.yes()), () => sortOutOwnDigits(host), { class: "primary" });
  game.say({ text: say.anyOwn(), tone: "bad" }, panel.signal);
  return [
    // On a phone the keypad parts the status line from these buttons.
    make("p", { "aria-hidden": "true" }, t(say.anyOwn())),
    make("div", { class: "views" }, yes, button(t(say.no()), allPrint)),
    make("p", { class: "aside" }, t(say.anyOwnWhy())),
  ];
}

/** No repair stands out, so the paper must decide. The cursor waits on the likeliest cell. */
function comparison(host: DiagnosisHost, panel: Panel, mistake: Mistake): HTMLElement[] {
  const { game, t } = host;
  const cells = suspectsIn(mistake.suggestions);
  const goTo = (cell: number): void => {
    readyToRetype(game, cell);
    host.focusBoard();
  };
  const list = make(
    "div",
    { class: "suspects", role: "group", "aria-label": t(say.suspects()) },
    ...cells.map((cell) =>
      button(t(say.suspectCell(game.geometry.placeOf(cell))), () => goTo(cell)),
    ),
  );
  const showCorrections = (): void => {
    list.replaceWith(...corrections(host, panel, mistake));
    noPaper.remove();
    panel.body.querySelector("button")?.focus();
  };
  const noPaper = button(t(say.noPaper()), showCorrections);
  game.show({ cells: ringed(cells) }, panel.signal);
  game.say({ text: say.compareRinged(), tone: "bad" }, panel.signal);
  goTo(cells[0] ?? game.state.cursor);
  return [list, noPaper];
}

function corrections(host: DiagnosisHost, panel: Panel, mistake: Mistake): HTMLElement[] {
  const { game, t } = host;
  const { clear } = mistake;
  const changed = ({ changes }: Suggestion): string =>
    changes.map(({ cell, digit }) => `${cell}=${digit}`).join();
  const others = mistake.suggestions.filter((other) => !clear || changed(other) !== changed(clear));
  const suggestions = clear ? [clear, ...others] : others;
  const ring = (chosen: Suggestion): void =>
    game.show({ cells: ringedFirmly(suggestions, chosen) }, panel.signal);

  const items = suggestions.map((suggestion, rank) => {
    const { question, changes, unique } = suggestion;
    const apply = (): void => applyChanges(game, changes, suggestion === clear ? "sure" : "guess");
    const item = make(
      "li",
      { class: "proposal", hidden: rank >= SUGGESTIONS_AT_FIRST },
      make("p", {}, t(sentences(question, !unique && say.leavesSeveral()))),
      button(t(say.fix()), apply, { "aria-label": t(say.fixLabel({ question })) }),
    );
    item.addEventListener("pointerenter", () => ring(suggestion));
    item.addEventListener("focusin", () => ring(suggestion));
    return item;
  });
  const rest = items.slice(SUGGESTIONS_AT_FIRST);
  const showRest = (): void => {
    for (const item of rest) item.hidden = false;
    rest[0]?.querySelector("button")?.focus();
    more.remove();
  };
  const more = button(t(say.more({ count: rest.length })), showRest, { hidden: rest.length === 0 });
  if (clear) {
    ring(clear);
    game.say({ text: sentences(say.noSolution(), clear.question), tone: "bad" }, panel.signal);
  }
  return [
    make("ol", {}, ...items),
    more,
    make("p", { class: "aside" }, t(say.compareWithSource())),
  ];
}

function noRepair(host: DiagnosisHost, panel: Panel, { fault }: Mistake): HTMLElement[] {
  const verdict = fault.stoppedEarly ? say.noneFoundInTime() : say.noSmallRepair();
  ringContradiction(host, panel, fault);
  return [verdict, reasonFor(fault)].map((phrase) => make("p", {}, host.t(phrase)));
}

function ringContradiction({ game }: DiagnosisHost, { signal }: Panel, fault: Fault): void {
  if (fault.kind === "clash") return;
  game.show({ cells: ringed(fault.contradiction) }, signal);
  game.say({ text: say.ringedAreWrong(), tone: "bad" }, signal);
}

function reasonFor(fault: Fault): Phrase {
  if (fault.kind === "clash") return say.clashes();
  const count = fault.contradiction.length;
  return sentences(say.contradiction({ count }), fault.contradictionIsMinimal && say.isMinimal());
}
