import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Board, expect, test } from "../../browser/app.js";
import { NEWSPAPER } from "../../support/puzzles.js";

test("what Embed this hands out works from a folder, as the preview showed it", async ({
  app,
  page,
}) => {
  await app.paste(NEWSPAPER);
  await app.choose("Menu", "Embed this…");
  const preview = new Board(page.locator("sudoku-solver"));
  const markup = page.getByRole("textbox", { name: "The two lines" });
  await expect(preview.status).toContainText("Fill in the blanks");
  await expect(markup).toHaveValue(
    '<script src="play.js"></script>\n<sudoku-solver daily level="medium" save="sudoku" theme="light"></sudoku-solver>',
  );
  await page.getByRole("combobox", { name: "Puzzle" }).selectOption("this");
  await page.getByLabel("Accent colour").fill("#8a3b12");
  await preview.expectLine(NEWSPAPER);
  await expect(preview.button("Hint")).toHaveCSS("background-color", "rgb(138, 59, 18)");
  await preview.cell(2).click();
  await page.keyboard.type("4");
  expect(
    await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("element"))),
  ).toEqual([]);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    app.button("Download play.js").click(),
  ]);
  const [script, blog] = [download.suggestedFilename(), "blog.html"].map((name) =>
    test.info().outputPath(name),
  );
  await download.saveAs(script);
  expect(readFileSync(script).equals(readFileSync("dist/lib/play.js"))).toBe(true);
  writeFileSync(blog, await markup.inputValue());
  await app.button("Close").click();
  await app.expectLine(NEWSPAPER);
  await page.goto(pathToFileURL(blog).href);
  await preview.expectLine(NEWSPAPER);
  await expect(preview.button("Hint")).toHaveCSS("background-color", "rgb(138, 59, 18)");
});
