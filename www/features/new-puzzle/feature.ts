/** A new classic puzzle at each level, and the next one once a game is finished. */
import say from "#messages/play";
import { isFinished } from "../../game/state.js";
import { LEVELS, type PuzzleLevel } from "../../puzzle/progress.js";
import { isClassic } from "../../puzzle/rules.js";
import { sheetOf } from "../../puzzle/sheet.js";
import type { Feature } from "../host.js";

export const newPuzzle: Feature = (host) => {
  const { game, jobs } = host;
  let making: AbortController | undefined;
  // Someone who has gone back to the grid must not have it swapped under their fingers.
  game.onSheetChange(() => making?.abort(), host.signal);

  const make = async (level: PuzzleLevel): Promise<void> => {
    making?.abort();
    const life = new AbortController();
    making = life;
    host.closePanel();
    const cancel = { label: say.cancel(), run: () => life.abort() };
    game.say({ text: say.making(), offers: [cancel] }, life.signal);
    const givens = await jobs.run("generate", [{ level }], { signal: life.signal });
    host.open(
      { sheet: sheetOf(givens), mode: "play", origin: { kind: "new" }, level },
      { notice: { text: say.made({ level }) } },
    );
  };

  return {
    commands: LEVELS.map((level) => ({
      id: `new-${level}`,
      label: say.level({ level }),
      enter: "levels",
      play: "levels",
      run: () => make(level),
    })),
    offers: () => {
      const { mode, level = "easy" } = game.state;
      const next = { label: say.next(), run: () => host.run(`new-${level}`) };
      return mode === "play" && isClassic(game.sheet.rules) && isFinished(game.state) ? [next] : [];
    },
  };
};
