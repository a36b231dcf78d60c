import say from "#messages/page";
import type { Feature } from "../host.js";
import { lazy } from "../lazy.js";
import type { PageHost } from "../page-host.js";

const loadPanel = lazy(() => import("./panel.js"));

export const daily: Feature<PageHost> = (host) => {
  const run = async () => (await host.load(loadPanel)).openDaily(host);
  return { commands: [{ id: "daily", label: say.daily(), enter: "starts", play: "starts", run }] };
};
