/** The panel that says why a grid has no solution, or how its solutions differ. */
import say from "#messages/diagnosis";
import { make } from "../../board/dom.js";
import css from "./diagnosis.css?inline";
import { type DiagnosisHost, examine } from "./findings.js";
import { showMistake } from "./no-solution.js";
import { showSolutions } from "./several-solutions.js";

export async function openDiagnosis(host: DiagnosisHost): Promise<void> {
  const { game, t } = host;
  const solutions = game.verdict?.solutions;
  if (solutions === undefined || solutions === "one") return;
  host.addStyles(css);
  const title = solutions === "none" ? say.noneTitle() : say.severalTitle();
  const keeps = solutions === "none" ? "keypad" : "board";
  const panel = host.openPanel({ title, name: "diagnosis", keeps });
  const { body, signal, close } = panel;
  game.onSheetChange(close, signal);
  body.append(make("p", { class: "aside" }, t(say.looking())));

  const findings = await examine(host, signal).catch((error: unknown) => {
    close();
    throw error;
  });
  if (findings.kind === "mistake") showMistake(host, panel, findings);
  else if (findings.kind === "multiple") showSolutions(host, panel, findings);
  if (findings.stoppedEarly) body.append(make("p", { class: "aside" }, t(say.stoppedEarly())));
}
