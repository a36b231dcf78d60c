/** The panel's content for a grid with several solutions: where they differ, and what is missing. */
import say from "#messages/diagnosis";
import type { MultipleDiagnosis } from "../../api/diagnose.js";
import { button, make, setAttributes } from "../../board/dom.js";
import type { Panel } from "../../board/panel.js";
import { marked } from "../../game/overlay.js";
import { sentences } from "../../i18n/phrase.js";
import { withAnswers } from "../../puzzle/edits.js";
import { sheetOf } from "../../puzzle/sheet.js";
import type { Host } from "../host.js";
import { applyChanges } from "./correcting.js";

export function showSolutions({ game, t }: Host, panel: Panel, diagnosis: MultipleDiagnosis): void {
  const { solutions, differences, undecided, count, countIsExact, additions } = diagnosis;
  const { body, signal } = panel;
  /** View 0 is the undecided cells, and the others are the solutions by number. */
  const show = (number: number): void => {
    const solution = solutions[number - 1];
    if (solution) {
      const sheet = withAnswers(sheetOf(game.sheet.givens, game.sheet.rules), solution);
      game.show({ sheet, cells: marked(differences, "differs", say.differs()) }, signal);
      game.say({ text: say.solutionShown({ number, count: differences.length }) }, signal);
    } else {
      game.show({ cells: marked(undecided, "undecided", say.undecided()) }, signal);
      game.say({ text: say.undecidedShown() }, signal);
    }
    for (const [index, control] of views.entries()) {
      setAttributes(control, { "aria-pressed": String(index === number) });
    }
  };
  const labels = [
    say.viewUndecided(),
    ...solutions.map((_, at) => say.viewSolution({ number: at + 1 })),
  ];
  const views = labels.map((label, number) => button(t(label), () => show(number)));
  show(0);

  const counted = (countIsExact ? say.count : say.countAbove)({
    count,
    undecided: undecided.length,
  });
  body.replaceChildren(
    make("div", { class: "views" }, ...views),
    make("p", {}, t(sentences(counted, say.compareDotted()))),
  );
  const [first] = additions;
  if (!first) return;
  const values = {
    ...game.geometry.placeOf(first.cell),
    digit: first.digit,
    count: additions.length,
  };
  const add = button(t(say.add(values)), () => applyChanges(game, additions, "sure"));
  body.append(make("div", { class: "proposal" }, make("p", {}, t(say.additions(values))), add));
}
