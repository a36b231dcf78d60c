import say from "#messages/page";
import type { Feature } from "../host.js";
import { lazy } from "../lazy.js";
import type { PageHost } from "../page-host.js";

const loadPanel = lazy(() => import("./panel.js"));

export const printing: Feature<PageHost> = (host) => ({
  commands: [
    {
      id: "print",
      label: say.print(),
      enter: "files",
      play: "files",
      needsPuzzle: true,
      run: async () => (await host.load(loadPanel)).openPrint(host),
    },
  ],
});
