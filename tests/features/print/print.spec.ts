import { expect, test } from "../../browser/app.js";
import { NEWSPAPER, NEWSPAPER_SOLUTION, NORVIG_IMPOSSIBLE } from "../../support/puzzles.js";
import { PAPERS, pagesInPdf, printedGrids } from "./paper.js";

test("the browser's own Print gives a clean grid, in dark mode too", async ({ app, page }) => {
  const clashing = `55${NEWSPAPER.slice(2)}`;
  await app.paste(clashing);
  await page.emulateMedia({ media: "print", colorScheme: "dark" });
  await app.expectLine(clashing);
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  const looks = await page.getByRole("gridcell").evaluateAll((cells) =>
    cells.map((cell) => {
      const { color, backgroundColor, outlineStyle, textDecorationLine } = getComputedStyle(cell);
      return `${color} ${backgroundColor} ${outlineStyle} ${textDecorationLine}`;
    }),
  );
  expect([...new Set(looks)]).toEqual(["rgb(0, 0, 0) rgba(0, 0, 0, 0) none none"]);
  for (const paper of PAPERS) expect(await pagesInPdf(page, paper)).toBe(1);
});

test("the panel prints the givens, and the solution on a second page", async ({ app, page }) => {
  await page.evaluate("void (window.print = () => { document.title = 'printed'; })");
  await app.paste(NEWSPAPER);
  await app.button("Solve").click();
  await app.choose("Menu", "Print…");
  await app.button("Print").click();
  await expect(page).toHaveTitle("printed");
  expect(await pagesInPdf(page)).toBe(1);
  await page.getByLabel("Add the solution").check();
  await app.expectAccessible();
  for (const paper of PAPERS) expect(await pagesInPdf(page, paper)).toBe(2);

  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("grid")).toBeHidden();
  expect(await printedGrids(page)).toEqual([NEWSPAPER, NEWSPAPER_SOLUTION]);
  await page.keyboard.press("Escape");
  await app.expectLine(NEWSPAPER_SOLUTION);
});

test("a grid with no solution has no second page to offer", async ({ app, page }) => {
  await app.paste(NORVIG_IMPOSSIBLE);
  await app.choose("Menu", "Print…");
  await expect(page.getByLabel("Add the solution")).toBeDisabled();
  await expect(page.getByRole("region")).toContainText("This grid has no solution.");
});
