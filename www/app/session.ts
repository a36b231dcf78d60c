/** Which game this tab has on its board, and how another gets there. */
import type { Host } from "../features/host.js";
import { describeDamage, readFragment } from "../formats/links.js";
import type { Game } from "../game/game.js";
import type { Notice } from "../game/notice.js";
import { type Opening, type Progress, startProgress } from "../puzzle/progress.js";
import type { Trail } from "./trail.js";

export class Session {
  readonly #game: Game;
  readonly #trail: Trail;
  readonly #left = new Map<string, Progress>();

  constructor(game: Game, trail: Trail) {
    this.#game = game;
    this.#trail = trail;
    trail.onReturn((id) => {
      const progress = this.#left.get(id);
      if (progress) this.#switchTo(progress);
    });
  }

  start(host: Host): void {
    const openLink = (): void => {
      const link = readFragment(location.hash);
      if (link?.kind === "damaged")
        this.#game.say({ text: describeDamage(link.damage), tone: "bad" });
      else if (link) {
        host.open({ sheet: link.sheet, mode: link.mode, origin: { kind: "link" } });
        if (link.watch) host.run("watch");
      }
      this.#trail.visit(this.#game.state.id, "replace");
    };
    addEventListener("hashchange", openLink);
    openLink();
  }

  open(opening: Opening, notice?: Notice): void {
    const progress = startProgress(opening);
    this.#switchTo(progress, notice);
    this.#trail.visit(progress.id);
  }

  #switchTo(progress: Progress, notice?: Notice): void {
    this.#left.set(this.#game.state.id, this.#game.progress);
    this.#game.load(progress, notice);
  }
}
