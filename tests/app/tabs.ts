// What the tests of saving share: more tabs, links, and a look into storage.
import type { Locator, Page } from "@playwright/test";
import { App, expect } from "../browser/app.js";

export const FOLDER = "/dist/site/";
export const DATABASE = `ninefold-games:${FOLDER}`;

/** `line` with other digits in some cells. */
export const withDigits = (line: string, digits: Record<number, number>) =>
  [...line].map((digit, cell) => digits[cell] ?? digit).join("");

/** A link that opens in Play. */
export const playLink = (line: string, entries: Record<number, number> = {}) =>
  `#v1=${line}&entries=${withDigits("0".repeat(81), entries)}`;

export async function write(app: App, cell: number, digit: number) {
  await app.cell(cell).click();
  await app.page.keyboard.press(String(digit));
}

export async function newTab(app: App, fragment = "", initScript?: string) {
  const tab = new App(await app.page.context().newPage(), app.url);
  if (initScript) await tab.page.addInitScript(initScript);
  await tab.open(fragment);
  return tab;
}

/** The heads of all records in IndexedDB. */
export function records(page: Page) {
  return page.evaluate(async (name) => {
    const answer = (request) =>
      new Promise<ReturnType<typeof JSON.parse>>((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
    const database = await answer(indexedDB.open(name));
    const heads = await answer(database.transaction("games").objectStore("games").getAll());
    database.close();
    return heads;
  }, DATABASE);
}

/** Waits until IndexedDB has taken everything off the journal. */
export function expectWritten(page: Page) {
  const journal = () => Object.keys(localStorage).filter((key) => key.includes("-journal:"));
  return expect.poll(() => page.evaluate(journal)).toEqual([]);
}

/** Init scripts that take a part of storage away. */
export const NO_DATABASE =
  "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };";
export const HANGING_DATABASE =
  "IDBFactory.prototype.open = () => Object.setPrototypeOf(new EventTarget(), IDBOpenDBRequest.prototype);";
export const NO_WEB_STORAGE = `for (const area of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, area, { get() { throw new DOMException("", "SecurityError"); } });`;
export const FULL_DATABASE =
  "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); };";

/** Keeps every transaction waiting behind one of its own, until `page.evaluate("letGo()")`. */
export const BUSY_DATABASE = `{
  let isBusy = true;
  window.letGo = () => { isBusy = false; };
  indexedDB.open(${JSON.stringify(DATABASE)}).onsuccess = ({ target }) => {
    const games = target.result.transaction(["games", "steps"], "readwrite").objectStore("games");
    const spin = () => { if (isBusy) games.get("").onsuccess = spin; };
    spin();
  };
}`;

export async function openLibrary(app: App) {
  await app.choose("Menu", "My puzzles");
  await expect(app.page.locator(".library")).not.toContainText("Loading");
  return app.page.locator(".library li");
}

/** Picks one of the things that can be done to a row of My puzzles. */
export async function chooseFor(app: App, row: Locator, choice: string) {
  await row.getByRole("button", { name: /^More for/ }).press("Enter");
  await app.button(choice).press("Enter");
}

/** Types `solution` into every blank, by keys. */
export function fillIn(app: App, solution: string) {
  return app.page.evaluate((solution) => {
    const press = (key, more = {}) =>
      document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key, bubbles: true, ...more }),
      );
    press("Home", { ctrlKey: true });
    for (const [at, cell] of [...document.querySelectorAll("[role=gridcell]")].entries()) {
      if (!cell.textContent) press(solution[at]);
      for (const key of at % 9 < 8 ? ["ArrowRight"] : ["ArrowDown", "Home"]) press(key);
    }
  }, solution);
}
