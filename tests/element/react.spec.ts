import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { build } from "vite";
import { serve, staticFiles } from "../../scripts/serve.js";
import { Board } from "../browser/app.js";

test("the React example type-checks, renders on a server, and hydrates", async ({ page }) => {
  const tsc = ["node_modules/typescript/bin/tsc", "--project", "examples/react"];
  expect(execFileSync(process.execPath, tsc, { encoding: "utf8" })).toBe("");

  const outDir = test.info().outputPath();
  for (const side of ["server", "client"]) {
    const rolldownOptions = {
      input: `examples/react/${side}.tsx`,
      output: { entryFileNames: `${side}.js` },
    };
    const options = { outDir, emptyOutDir: false, ssr: side === "server", rolldownOptions };
    await build({ configFile: false, logLevel: "error", build: options });
  }
  const html = (await import(pathToFileURL(join(outDir, "server.js")).href)).renderPage();
  expect(html).toContain('<sudoku-solver daily="" level="beginner" theme="light"');
  writeFileSync(join(outDir, "index.html"), html);

  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  const { url, server } = await serve(staticFiles(outDir));
  await page.goto(url);
  const board = new Board(page);
  await expect(board.status).toContainText("Fill in the blanks");
  const puzzle = await board.line();
  await board.button("Switch theme").click();
  await expect(page.locator(".ninefold")).toHaveCSS("color-scheme", "dark");
  await board.expectLine(puzzle);
  await board.button("Solve").click();
  await expect(page.locator("output")).toHaveText("Revealed");
  server.close().closeAllConnections();
  expect(faults).toEqual([]);
});
