/** Changing a given: by a suggestion, or by letting the person type over it. */
import say from "#messages/diagnosis";
import play from "#messages/play";
import type { Game } from "../../game/game.js";
import { withGiven } from "../../puzzle/edits.js";
import type { Change } from "../../puzzle/sheet.js";

/** Makes the changes as one step, and offers to take it back. A guess is not called the truth. */
export function applyChanges(
  game: Game,
  changes: readonly Change[],
  trust: "sure" | "guess",
): void {
  game.commit(changes.reduce(withGiven, game.sheet));
  const offers = [{ label: play.undo(), run: () => game.takeBack() }];
  if (game.verdict?.solutions !== "one") game.say({ text: say.nowSeveral(), offers });
  else if (trust === "guess") game.say({ text: say.nowUniqueByGuess(), offers });
  else game.say({ text: say.nowUnique(), tone: "good", offers });
}

/** The next digit typed becomes the given in `cell`. What the status line says stays. */
export function readyToRetype(game: Game, cell: number): void {
  game.setMode("enter", game.state.notice);
  if (game.state.otherTool) game.act({ type: "switch-tool" });
  game.act({ type: "select", cell });
}
