/** Killer, jigsaw, X, Windoku and other sizes. It loads when one is first opened, or asked for. */
import say from "#messages/play";
import { isClassic } from "../../puzzle/rules.js";
import type { Feature } from "../host.js";
import { lazy } from "../lazy.js";
import type { Spawn } from "../variant-runner.js";
import type { Kinds } from "./kinds.js";

const loadKinds = lazy(() => import("./kinds.js"));

/** Without `spawn`, searches run on the host's own thread, and give up on the hardest puzzles. */
export const rules =
  (spawn?: Spawn): Feature =>
  (host) => {
    const { game } = host;
    let kinds: Kinds | undefined;
    const loaded = async (): Promise<Kinds> => {
      const { Kinds } = await loadKinds();
      if (!kinds) {
        kinds = new Kinds(host, spawn);
        kinds.join();
      }
      return kinds;
    };
    const loadIfNeeded = (): void => {
      if (!kinds && !isClassic(game.sheet.rules)) host.attempt(loaded);
    };
    game.onSheetChange(loadIfNeeded, host.signal);
    loadIfNeeded();

    const label = say.kinds();
    const choose = async (): Promise<void> => (await host.load(loaded)).choose();
    return {
      commands: [
        { id: "kinds", label, enter: "starts", play: "starts", run: choose },
        { id: "find-slip", label, needsVerdict: true, run: () => kinds?.findSlip() },
      ],
      offers: () => kinds?.offers() ?? [],
      settle: async () => (await loaded()).settle(),
    };
  };
