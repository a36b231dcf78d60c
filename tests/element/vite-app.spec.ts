import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import { build, createServer } from "vite";
import { serve, staticFiles } from "../../scripts/serve.js";
import { Consumer } from "../package/consumer.js";
import { NEWSPAPER, NEWSPAPER_SOLUTION } from "../support/puzzles.js";

const SOLVE = `import { solve } from "ninefold";
  import { parse } from "ninefold/text";
  import { rate } from "ninefold/tutor";
  const [grid] = parse("${NEWSPAPER}");
  const answer = solve(grid).join("") + " " + rate(grid).level;`;

let consumer: Consumer;
test.beforeAll(() => {
  consumer = new Consumer();
  consumer.installTarball();
  consumer.write(
    "index.html",
    '<p></p><p></p><sudoku-solver></sudoku-solver><script type="module" src="/main.js"></script>',
  );
  consumer.write("worker.js", `${SOLVE} postMessage(answer);`);
  consumer.write(
    "main.js",
    `${SOLVE}
    import "ninefold/element";
    const [here, there] = document.querySelectorAll("p");
    here.append(answer);
    const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => there.append(data);`,
  );
});
test.afterAll(() => consumer.remove());

async function expectItWorks(page: Page, url: string) {
  await page.goto(url);
  const answer = `${NEWSPAPER_SOLUTION} easy`;
  await expect(page.locator("body > p")).toHaveText([answer, answer]);
  await expect(page.getByRole("gridcell")).toHaveCount(81);
}

test("the tarball works in Vite's dev server, and in its worker", async ({ page }) => {
  const server = await createServer({
    root: consumer.folder,
    logLevel: "warn",
    server: { host: "127.0.0.1", port: 0 },
  });
  await server.listen();
  await expectItWorks(page, server.resolvedUrls.local[0]).finally(() => server.close());
});

test("the tarball works in a Vite build, and in its worker", async ({ page }) => {
  await build({ root: consumer.folder, logLevel: "warn" });
  const { url, server } = await serve(staticFiles(join(consumer.folder, "dist")));
  await expectItWorks(page, url).finally(() => server.close());
});
