/** Installs the service worker, and asks before a new release replaces the running one. */
import say from "#messages/updates";
import type { Banners } from "./banners.js";

export interface UpdateOptions {
  readonly banners: Banners;
  /** Reloads the page, once the person's work is somewhere that survives it. */
  readonly reload: () => unknown;
  /** Calls `listener` now or later, whenever no panel holds work that a reload would drop. */
  readonly whenIdle: (listener: () => void) => void;
}

export async function workOffline({ banners, reload, whenIdle }: UpdateOptions): Promise<void> {
  const workers = navigator.serviceWorker;
  let controller = workers.controller;
  let agreed = false;
  workers.addEventListener("controllerchange", () => {
    // A first install takes over from no worker, or from that of a copy in a folder above.
    const isUpdate = controller?.scriptURL === workers.controller?.scriptURL;
    controller = workers.controller;
    if (agreed) reload();
    else if (isUpdate) {
      // Another tab accepted it, and this release's lazy parts have left the cache.
      whenIdle(reload);
      addEventListener("vite:preloadError", reload);
    }
  });

  const registration = await workers.register("./sw.js");
  const update = (): void => {
    agreed = true;
    // Another tab may have let the new worker in already.
    if (registration.waiting) registration.waiting.postMessage({ type: "SKIP_WAITING" });
    else reload();
  };
  let hasAsked = false;
  // With no active worker this is the first install, and there is nothing to replace.
  const askIfWaiting = (): void => {
    if (!registration.waiting || !registration.active || hasAsked) return;
    hasAsked = true;
    banners.show(say.ready(), say.later(), { label: say.update(), run: update });
  };
  const watchInstall = (): void =>
    registration.installing?.addEventListener("statechange", askIfWaiting);
  registration.addEventListener("updatefound", watchInstall);
  watchInstall();
  askIfWaiting();
}
