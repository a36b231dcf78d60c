/** Once the typing has paused, says in the status line what may be wrong. */
import say from "#messages/diagnosis";
import play from "#messages/play";
import { marked } from "../../game/overlay.js";
import { sentences } from "../../i18n/phrase.js";
import { applyChanges, readyToRetype } from "./correcting.js";
import css from "./diagnosis.css?inline";
import { type DiagnosisHost, examine, type Mistake } from "./findings.js";
import { sortOutOwnDigits } from "./own-digits.js";
import { ringed, ringedFirmly, suspectsIn } from "./suggestions.js";

export async function remarkOn(host: DiagnosisHost): Promise<void> {
  const { game } = host;
  const { sheet } = game;
  const findings = await examine(host, host.signal);
  const { notice } = game.state;
  // A fault in something other than the grid must not be talked over.
  const isBusy = host.panelName() || (notice?.tone === "bad" && !notice.isAboutGrid);
  if (game.sheet !== sheet || isBusy) return;
  host.addStyles(css);
  if (findings.kind === "mistake") remarkOnMistake(host, findings);
  else if (findings.kind === "multiple" && findings.countIsExact) {
    game.show({ cells: marked(findings.undecided, "undecided", say.undecided()) });
    game.say({ text: say.givenMissing(), isAboutGrid: true });
  }
}

function remarkOnMistake(host: DiagnosisHost, mistake: Mistake): void {
  const { game } = host;
  const { fault, suggestions, clear } = mistake;
  const tone = "bad";
  if (mistake.mayHoldPen) {
    const allPrint = (): void => {
      host.allPrint.add(game.state.id);
      game.say(undefined);
      remarkOnMistake(host, { ...mistake, mayHoldPen: false });
    };
    const yes = { label: say.yes(), run: () => sortOutOwnDigits(host) };
    game.say({ text: say.anyOwn(), tone, offers: [yes, { label: say.no(), run: allPrint }] });
  } else if (clear) {
    const fix = { label: say.fix(), run: () => applyChanges(game, clear.changes, "sure") };
    const why = { label: play.why(), run: () => host.run("diagnose") };
    game.show({ cells: ringedFirmly(suggestions, clear) });
    game.say({ text: sentences(say.noSolution(), clear.question), tone, offers: [fix, why] });
  } else if (fault.kind === "unsolvable") {
    // A clash needs no remark: it is underlined, and the status line names it.
    const isSmall = suggestions.length > 0;
    const cells = isSmall ? suspectsIn(suggestions) : fault.contradiction;
    const onTap = (cell: number): void => {
      if (cells.includes(cell)) readyToRetype(game, cell);
    };
    game.show({ cells: ringed(cells), onTap });
    game.say({
      text: isSmall ? say.compareRinged() : say.ringedAreWrong(),
      tone,
      isAboutGrid: true,
    });
  }
}
