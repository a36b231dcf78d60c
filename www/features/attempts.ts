/** Running work that may fail, and saying so. */
import say from "#messages/play";
import type { Game } from "../game/game.js";
import type { Offer } from "../game/notice.js";
import { LoadError } from "./lazy.js";

/** `lastResorts` are offered once a part has failed to load twice. */
export function attempt(
  game: Game,
  work: () => unknown,
  lastResorts: readonly Offer[],
  isRetry = false,
): void {
  const report = (error: unknown): void => {
    if (error instanceof DOMException && error.name === "AbortError") return;
    const isLoad = error instanceof LoadError;
    const cause = error instanceof Error ? error.message : String(error);
    const retry = (): void => {
      game.say(undefined);
      attempt(game, work, lastResorts, true);
    };
    const offers = [
      { label: say.tryAgain(), run: retry },
      ...(isLoad && isRetry ? lastResorts : []),
    ];
    game.say({ text: isLoad ? say.loadFailed() : say.failed({ cause }), tone: "bad", offers });
  };
  // The work starts at once, so that it still counts as the person's tap.
  (async () => work())().catch(report);
}
