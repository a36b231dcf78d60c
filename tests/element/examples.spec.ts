import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Board, expect, test } from "../browser/app.js";
import { NEWSPAPER, NEWSPAPER_SOLUTION } from "../support/puzzles.js";

const fromDisk = (name: string) => pathToFileURL(resolve("examples", name)).href;

test("the plain page solves, from disk", async ({ page }) => {
  await page.goto(fromDisk("plain.html"));
  const board = new Board(page);
  await board.cell(0).click();
  await page.keyboard.type(NEWSPAPER);
  await board.button("Solve").click();
  await board.expectLine(NEWSPAPER_SOLUTION);
});

test("the themed form speaks French, submits and resets", async ({ page }) => {
  await page.goto(fromDisk("themed-form.html"));
  const board = new Board(page);
  await board.cell(2).click();
  await board.button("4").click();
  await expect(board.status).toHaveText("Cases à remplir : 50.");
  await expect(board.cell(2)).toHaveCSS("color", "rgb(138, 59, 18)");
  await board.button("Envoyer").click();
  await expect(page.locator("output")).toHaveText(`534${NEWSPAPER.slice(3)}`);
  await board.button("Recommencer").click();
  await board.expectLine(NEWSPAPER);
});

for (const contentType of ["application/wasm", "application/octet-stream"]) {
  test(`wasm-pack's own output solves, served as ${contentType}`, async ({ page, origin }) => {
    await page.route("**/*.wasm", (route) =>
      route.fulfill({ path: "pkg/ninefold_bg.wasm", contentType }),
    );
    await page.goto(`${origin}examples/bare-wasm.html`);
    await expect(page.locator("pre")).toHaveText(NEWSPAPER_SOLUTION.match(/.{9}/g).join("\n"));

    const refusal = await page.evaluate(async (url) => {
      const { solve } = await import(url);
      return (async () => solve(new Uint16Array(81).fill(257)))().catch((error) => error.name);
    }, `${origin}pkg/ninefold.js`);
    expect(refusal).toBe("TypeError");
  });
}

test("the daily page gives a hint, and keeps a reader's digit, from disk", async ({ page }) => {
  await page.goto(fromDisk("daily.html"));
  const board = new Board(page);
  await expect(board.status).toContainText("Fill in the blanks");
  const puzzle = await board.line();
  for (const name of ["Hint", "Show me why", "Apply"]) await board.button(name).click();
  await expect.poll(() => board.line()).not.toBe(puzzle);
  const played = await board.line();
  await page.reload();
  await board.expectLine(played);
});
