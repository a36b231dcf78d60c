import say from "#messages/page";
import type { Feature } from "../host.js";
import { lazy } from "../lazy.js";
import type { PageHost } from "../page-host.js";

const loadPanel = lazy(() => import("./panel.js"));

export const language: Feature<PageHost> = (host) => ({
  commands: [
    {
      id: "language",
      label: say.language(),
      enter: "app",
      play: "app",
      run: async () => (await host.load(loadPanel)).openLanguages(host),
    },
  ],
});
