import { format } from "../../../www/formats/format.js";
import { expect, test } from "../../browser/app.js";
import { downloaded, fakeClipboard } from "../../browser/transfers.js";
import { NEWSPAPER, NEWSPAPER_SOLUTION, toGrid } from "../../support/puzzles.js";

const EXTENSIONS = { line: "txt", spaced: "txt", grid: "txt", csv: "csv", json: "json" } as const;

for (const [subject, line] of Object.entries({ puzzle: NEWSPAPER, solution: NEWSPAPER_SOLUTION })) {
  test(`the ${subject} is shown, copied and downloaded in each style`, async ({ app, page }) => {
    const copies = await fakeClipboard(app);
    await app.paste(NEWSPAPER);
    await app.choose("Menu", "Export…");
    await page.getByLabel("What to export").selectOption(subject);
    for (const [style, extension] of Object.entries(EXTENSIONS)) {
      const text = format(toGrid(line), style as keyof typeof EXTENSIONS);
      await page.getByLabel("Style").selectOption(style);
      await expect(page.getByLabel("Preview")).toHaveValue(text);
      await app.button("Copy").click();
      await expect(app.status).toHaveText("Copied to the clipboard.");
      expect(copies.pop()).toBe(text);
      const file = await downloaded(app, "Download");
      expect(file).toEqual({ name: `sudoku-${subject}.${extension}`, text: `${text}\n` });
    }
    await app.expectLine(NEWSPAPER);
  });
}

test("it says when there is no solution or several, and follows the grid", async ({
  app,
  page,
}) => {
  await app.paste(`1${".".repeat(80)}`);
  await app.cell(1).click();
  await page.keyboard.press("1");
  await app.choose("Menu", "Export…");
  await page.getByLabel("What to export").selectOption("solution");
  await expect(page.getByRole("region").getByText("This grid has no solution.")).toBeVisible();
  await expect(app.button("Copy")).toBeDisabled();
  await app.button("Undo").click();
  await expect(page.getByText("The solution is one of several.")).toBeVisible();
  await expect(page.getByLabel("Preview")).toHaveValue(/^1[1-9]{80}$/);
  await app.expectAccessible();
});

test("where the clipboard is refused, the text is left selected", async ({ app, page }) => {
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    document.execCommand = () => false;
  });
  await app.paste(NEWSPAPER);
  await app.choose("Menu", "Export…");
  await app.button("Copy").click();
  await expect(app.status).toContainText("The text is selected");
  expect(await page.evaluate(() => String(getSelection()))).toBe(NEWSPAPER);
});
