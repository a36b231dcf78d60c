import type { Page } from "@playwright/test";
import { App, expect, test } from "../../browser/app.js";
import { NEWSPAPER } from "../../support/puzzles.js";

const KEY = "ninefold-settings:/dist/site/";
const scheme = (page: Page) => expect(page.locator("html"));

test("settings apply at once, in other tabs too, and are remembered", async ({
  app,
  page,
  context,
}) => {
  const other = new App(await context.newPage(), app.url);
  await other.open();
  await app.choose("Menu", "Settings");
  await app.expectAccessible();
  await expect(page.getByLabel("Show mistakes at once")).not.toBeChecked();
  await page.getByLabel("Light", { exact: true }).check();
  await scheme(page).toHaveCSS("color-scheme", "light");
  await page.getByLabel("Dark").check();
  await scheme(other.page).toHaveCSS("color-scheme", "dark");
  for (const name of [/timer/, /Highlight/, /mistakes/, /digit first/])
    await page.getByLabel(name).click();

  await page.reload();
  await app.paste(NEWSPAPER);
  await app.button("Play").click();
  await app.button("1").click();
  await app.cell(2).click();
  await expect(app.cell(2)).toHaveAccessibleName(/1, your entry, wrong$/);
  await expect(page.getByRole("timer")).toBeHidden();
  await expect(page.locator("[data-near]")).toHaveCount(0);
});

test("version 1 opens, keeps what it does not know, and a later version is left alone", async ({
  app,
  page,
}) => {
  for (const [saved, theme, after] of [
    [
      '{"version":1,"theme":"dark","later":7}',
      "dark",
      '{"version":1,"theme":"dark","later":7,"showsTime":false}',
    ],
    ['{"version":2,"theme":"dark"}', "light", '{"version":2,"theme":"dark"}'],
  ]) {
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, saved]);
    await app.open();
    await scheme(page).toHaveCSS("color-scheme", theme);
    await app.choose("Menu", "Settings");
    await page.getByLabel(/timer/).uncheck();
    expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe(after);
  }
});
