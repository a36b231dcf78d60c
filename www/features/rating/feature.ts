/** Finds a classic puzzle's level. It is rated in the worker, so nobody waits for it. */
import { isClassic } from "../../puzzle/rules.js";
import { samePuzzle } from "../../puzzle/sheet.js";
import type { Feature } from "../host.js";

export const rating: Feature = ({ game, jobs, signal }) => {
  game.subscribe((before) => {
    const { sheet, id, level } = game.state;
    const isNews = isClassic(sheet.rules) && (before.id !== id || !samePuzzle(before.sheet, sheet));
    if (!isNews || level || game.verdict?.solutions !== "one" || sheet.givens.every(Boolean))
      return;
    jobs.run("rate", [sheet.givens], { signal }).then(
      (rated) => {
        const isStillUnrated = !game.state.level && samePuzzle(sheet, game.sheet);
        if (isStillUnrated) game.update({ level: rated.level });
      },
      // Nobody asked for it, so a failure is not worth an interruption.
      () => undefined,
    );
  }, signal);
  return {};
};
