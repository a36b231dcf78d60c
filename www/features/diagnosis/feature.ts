/** Says what may be wrong with a classic grid that has no solution, or several. */
import say from "#messages/play";
import type { GameState } from "../../game/state.js";
import { isClassic } from "../../puzzle/rules.js";
import { countFilled, isEmpty, samePuzzle } from "../../puzzle/sheet.js";
import type { Feature } from "../host.js";
import { lazy } from "../lazy.js";

const loadDiagnosis = lazy(() => import("./index.js"));

const PAUSE_MS = 500;

/** No puzzle has fewer, so with fewer the person is surely still typing. */
const FEWEST_GIVENS = 17;

export const diagnosis: Feature = (host) => {
  const { game } = host;
  /** The games whose givens the person has said are all print. */
  const allPrint = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  const isImproper = (): boolean => {
    const solutions = isClassic(game.sheet.rules) && game.verdict?.solutions;
    const isTyped = countFilled(game.sheet.givens) >= FEWEST_GIVENS;
    return solutions === "none" || (solutions === "several" && isTyped);
  };
  // If this fails, the button for details still stands, and will say why.
  const remark = (): Promise<void> =>
    loadDiagnosis()
      .then(({ remarkOn }) => remarkOn({ ...host, allPrint }))
      .catch(() => undefined);

  game.onSheetChange((before) => {
    clearTimeout(timer);
    const isNews = !samePuzzle(before.sheet, game.sheet) && !isStillCopying(game.state);
    if (isImproper() && (isNews || game.verdict?.solutions === "none")) {
      timer = setTimeout(remark, PAUSE_MS);
    }
  }, host.signal);

  const open = async (): Promise<void> => {
    if (!isClassic(game.sheet.rules)) return host.run("find-slip");
    const { openDiagnosis } = await host.load(loadDiagnosis);
    await openDiagnosis({ ...host, allPrint });
  };
  return {
    commands: [{ id: "diagnose", label: say.why(), run: open }],
    offers: () => {
      const label = game.verdict?.solutions === "none" ? say.why() : say.compare();
      return isImproper() ? [{ label, run: () => host.run("diagnose") }] : [];
    },
  };
};

function isStillCopying({ justTyped, sheet: { givens } }: GameState): boolean {
  const rest = givens.subarray((justTyped ?? givens.length) + 1);
  return rest.length > 0 && isEmpty(rest);
}
