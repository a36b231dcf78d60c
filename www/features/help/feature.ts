import say from "#messages/page";
import type { Feature } from "../host.js";
import { lazy } from "../lazy.js";

const loadPanel = lazy(() => import("./panel.js"));

export const help: Feature = (host) => ({
  commands: [
    {
      id: "help",
      label: say.help(),
      enter: "app",
      play: "app",
      key: "?",
      run: async () => (await host.load(loadPanel)).openHelp(host),
    },
  ],
});
