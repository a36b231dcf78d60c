// The main flows, written once and run in every engine. The other specs go deeper, in Chromium.
import { test as base, expect } from "@playwright/test";
import { hasWebKit, NO_WEBKIT, wantsFloorFirefox } from "../../../scripts/browsers.js";
import { serve, staticFiles } from "../../../scripts/serve.js";
import { NEWSPAPER, NEWSPAPER_SOLUTION } from "../../support/puzzles.js";
import type { Driver } from "./driver.js";
import { startChromium, startFirefox } from "./puppeteer.js";
import { HINT_BUTTONS, SAYS_ONE_SOLUTION, Screen, SOLVE_BUTTON } from "./screen.js";
import { startFloorFirefox, startWebKit } from "./webdriver.js";

const ENGINES = {
  Chromium: startChromium,
  Firefox: startFirefox,
  WebKit: startWebKit,
  ...(wantsFloorFirefox() && { "the oldest Firefox": startFloorFirefox }),
};

const SITE = "dist/site/";
const SINGLE_FILE = "dist/ninefold.html";
const EMBED = "examples/plain.html";
/** A page of the test's own, to copy from. */
const NOTES = "notes";

const test = base.extend<{ origin: string }>({
  // A port of its own gives each test empty storage, without a new browser.
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  origin: async ({}, use) => {
    const files = staticFiles(".");
    const { url, server } = await serve((request, response) => {
      if (request.url !== `/${NOTES}`) files(request, response);
      else response.setHeader("content-type", "text/html").end("<textarea></textarea>");
    });
    await use(url);
    server.closeAllConnections();
    server.close();
  },
});

for (const [engine, start] of Object.entries(ENGINES)) {
  test.describe(`in ${engine}`, () => {
    test.describe.configure({ mode: "default" });
    test.skip(
      engine === "WebKit" && !hasWebKit() && !process.env.NINEFOLD_REQUIRE_WEBKIT,
      NO_WEBKIT,
    );

    let driver: Driver;
    let screen: Screen;
    test.beforeAll(async () => {
      driver = await start();
      screen = new Screen(driver);
    });
    test.afterAll(() => driver?.close());

    async function typeIn(url: string) {
      await driver.open(url);
      await screen.click("cell", 0);
      await driver.type(NEWSPAPER);
      await screen.expectLine(NEWSPAPER);
    }

    /** Through the browser's real clipboard. */
    async function pasteIn(origin: string, path: string, text: string) {
      await driver.open(origin + NOTES);
      await screen.click("field", 0);
      await driver.evaluate(
        `(document.activeElement.value = ${JSON.stringify(text)}, document.activeElement.select())`,
      );
      await driver.edit("Copy");
      await driver.open(origin + path);
      await screen.click("cell", 0);
      await driver.edit("Paste");
      await screen.expectLine(NEWSPAPER);
    }

    for (const path of [SITE, SINGLE_FILE, EMBED]) {
      test(`${path} takes typing, and solves`, async ({ origin }) => {
        await typeIn(origin + path);
        await screen.expectStatus(SAYS_ONE_SOLUTION);
        await screen.click("button", SOLVE_BUTTON);
        await screen.expectLine(NEWSPAPER_SOLUTION);
      });
    }

    test("the page reads a pasted grid", async ({ origin }) => {
      const rows = NEWSPAPER.match(/.{9}/g).map((row) => row.match(/.../g).join(" | "));
      await pasteIn(origin, SITE, rows.join("\n"));
    });

    test("the embed reads a pasted line", ({ origin }) => pasteIn(origin, EMBED, NEWSPAPER));

    test("a hint leads to one right digit", async ({ origin }) => {
      await typeIn(origin + SITE);
      for (const name of HINT_BUTTONS) {
        // Any sooner, and a click on the same spot is rightly taken for half of a double click.
        await new Promise((resume) => setTimeout(resume, 600));
        await screen.click("button", name);
      }
      const added = async () =>
        [...(await screen.line())].flatMap((digit, cell) =>
          digit === NEWSPAPER[cell] ? [] : [digit === NEWSPAPER_SOLUTION[cell] ? "right" : "wrong"],
        );
      await expect.poll(added).toEqual(["right"]);
    });

    test("a reload keeps the grid", async ({ origin }) => {
      await typeIn(origin + SITE);
      await driver.reload();
      await screen.expectLine(NEWSPAPER);
    });
  });
}
