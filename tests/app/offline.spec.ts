import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, type Page } from "@playwright/test";
import { serve, staticFiles } from "../../scripts/serve.js";
import { App, EMPTY, expect } from "../browser/app.js";
import { INKALA, NEWSPAPER } from "../support/puzzles.js";
import { useEveryFeature } from "./every-feature.js";
import { NO_DATABASE, NO_WEB_STORAGE } from "./tabs.js";

/** A host with one copy of the site in `/a/` and another below it in `/a/b/`. */
class Host {
  url = "";
  /** The folder that has been given a new release. */
  updated: string | undefined;
  policy: string | undefined;
  stop = () => {};

  async start() {
    const files = staticFiles("dist/site");
    const { url, server } = await serve((request, response) => {
      const [, folder, name] = request.url.match(/^(\/a\/(?:b\/)?)?([^?]*)/);
      if (this.policy) response.setHeader("content-security-policy", this.policy);
      const changed = folder && folder === this.updated && newRelease(name);
      request.url = `/${name}`;
      if (changed) response.writeHead(200, { "content-type": changed.type }).end(changed.text);
      else files(request, response);
    });
    this.url = url;
    this.stop = () => server.close().closeAllConnections();
  }
}

/** The two files that differ in a release with one more element. */
function newRelease(name: string) {
  const read = (file) => readFileSync(`dist/site/${file}`, "utf8");
  if (name === "sw.js") {
    const text = read(name).replace(/(index\.html["`],revision:["`])/, "$1new");
    return { type: "text/javascript", text };
  }
  const text = read("index.html").replace("<title>", '<meta id="release"><title>');
  return (name === "" || name === "index.html") && { type: "text/html", text };
}

const test = base.extend<{ host: Host }>({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    host.stop();
  },
});

/** Opens a copy, and waits until its own service worker has taken over. */
async function visit(page: Page, url: string) {
  const app = new App(page, url);
  await app.open();
  const controller = () => page.evaluate(() => navigator.serviceWorker.controller?.scriptURL);
  await expect.poll(controller).toBe(`${url}sw.js`);
  return app;
}

test("after one visit, every feature works with the server gone", async ({ host, page }) => {
  const app = await visit(page, `${host.url}a/`);
  host.stop();
  await app.open("?from=bookmark");
  await useEveryFeature(app);
});

test("the single file has every feature, from disk, and asks for nothing", async ({ page }) => {
  const app = new App(page, pathToFileURL(resolve("dist/ninefold.html")).href);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await app.open();
  await useEveryFeature(app);
  expect(requests.filter((url) => !/^(blob|data):/.test(url))).toEqual([app.url]);
  expect(page.workers().length).toBeGreaterThan(0);
});

test("where a strict policy refuses workers, every feature runs in the page", async ({
  host,
  page,
}) => {
  host.policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; require-trusted-types-for 'script'";
  const app = new App(page, `${host.url}a/`);
  await app.open();
  await useEveryFeature(app);
  expect(page.workers()).toEqual([]);
});

test("Chromium finds it installable", async ({ host, playwright, launchOptions }) => {
  // A test's usual context is a private window, where nothing can be installed.
  const profile = test.info().outputPath("profile");
  const context = await playwright.chromium.launchPersistentContext(profile, launchOptions);
  const { page } = await visit(await context.newPage(), `${host.url}a/`);
  const session = await context.newCDPSession(page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  const { appId } = await session.send("Page.getAppId");
  await context.close();
  expect([installabilityErrors, appId]).toEqual([[], `${host.url}a/`]);
});

for (const storage of ["works", "is blocked"]) {
  test(`an update waits for consent, and keeps the grid if storage ${storage}`, async ({
    host,
    page,
  }) => {
    if (storage !== "works") await page.addInitScript(NO_DATABASE + NO_WEB_STORAGE);
    const app = await visit(page, `${host.url}a/`);
    await expect(app.button("Update")).toBeHidden();
    host.updated = "/a/";
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await app.button("Later").click();
    await page.reload();
    await app.paste(NEWSPAPER);
    await page.keyboard.type("12");
    await expect(page.locator("#release")).toHaveCount(0);

    await app.button("Update").click();
    await expect(page.locator("#release")).toHaveCount(1);
    await app.expectLine(`12${NEWSPAPER.slice(2)}`);
  });
}

test("once one tab has updated, the others reload too, with their work", async ({
  host,
  context,
}) => {
  const tabs = [];
  for (const line of [NEWSPAPER, INKALA, EMPTY]) {
    const app = await visit(await context.newPage(), `${host.url}a/`);
    await app.paste(line);
    await app.page.keyboard.type("1");
    tabs.push(app);
  }
  const [idle, busy, updating] = tabs;
  await busy.choose("Menu", "Settings");
  await expect(busy.page.locator(".settings")).toBeVisible();
  host.updated = "/a/";
  await updating.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await updating.button("Update").click();
  await expect(idle.page.locator("#release")).toHaveCount(1);
  await idle.expectLine(`1${NEWSPAPER.slice(1)}`);

  await expect(busy.page.locator("#release")).toHaveCount(0);
  await busy.page.keyboard.press("Escape");
  await expect(busy.page.locator("#release")).toHaveCount(1);
  await busy.expectLine(`1${INKALA.slice(1)}`);
  await busy.choose("Menu", "My puzzles");
  await expect(busy.page.locator(".library li")).toHaveCount(3);
});

test("two copies on one origin keep their own grids, caches and releases", async ({
  host,
  context,
}) => {
  const outer = await visit(await context.newPage(), `${host.url}a/`);
  await outer.paste(NEWSPAPER);
  const inner = await visit(await context.newPage(), `${host.url}a/b/`);
  await inner.expectLine(EMPTY);
  await inner.paste(INKALA);

  host.updated = "/a/";
  await outer.page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
  await outer.button("Update").click();
  await expect(outer.page.locator("#release")).toHaveCount(1);
  host.stop();
  for (const app of [outer, inner]) await app.page.reload();
  await outer.expectLine(NEWSPAPER);
  await inner.expectLine(INKALA);
  await expect(inner.page.locator("#release")).toHaveCount(0);
});
