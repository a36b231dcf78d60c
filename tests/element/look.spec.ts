import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "../browser/app.js";
import { onElement, PLAY, SCRIPT, TAG, test } from "./host.js";

test("the theme follows its attribute live, and the system by default", async ({ host, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await host(SCRIPT + TAG);
  const frame = page.locator(".ninefold");
  for (const [theme, scheme] of [
    [null, "dark"],
    ["light", "light"],
    ["auto", "dark"],
  ]) {
    await onElement(page, (element, to) => void Object.assign(element, { theme: to }), theme);
    await expect(frame).toHaveCSS("color-scheme", scheme);
  }
  await page.emulateMedia({ colorScheme: "light" });
  await expect(frame).toHaveCSS("color-scheme", "light");
  await onElement(page, (element) => element.setAttribute("theme", "dark"));
  await expect(frame).toHaveCSS("background-color", "rgb(25, 26, 29)");
});

test("one or two colours, set at any time, leave the rest legible", async ({ host, page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const board = await host(SCRIPT + TAG);
  await board.button("Solve").click();
  await page.mouse.move(0, 0);
  const style = () => page.locator(".ninefold").getAttribute("style");
  for (const css of [
    "--ninefold-background: white",
    "--ninefold-accent: navy",
    "--ninefold-ink: oklch(20% 0.05 40); --ninefold-accent: yellow",
  ]) {
    const before = await style();
    await page.evaluate((css) => document.body.setAttribute("style", css), css);
    await expect.poll(style).not.toBe(before);
    const { violations } = await new AxeBuilder({ page }).withRules("color-contrast").analyze();
    expect(
      violations.flatMap(({ nodes }) => nodes.map(({ failureSummary }) => failureSummary)),
      css,
    ).toEqual([]);
  }
});

test("printing the host page leaves out the controls, and is black on white", async ({
  host,
  page,
}) => {
  const board = await host(
    `${PLAY}<sudoku-solver seed="1" theme="dark" style="--ninefold-ink: pink"></sudoku-solver>`,
  );
  await expect(board.status).toContainText("Fill in the blanks");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(board.status).toBeHidden();
  await expect(page.locator("[data-kind=given]").first()).toHaveCSS("color", "rgb(0, 0, 0)");
  await expect(page.locator(".board")).toHaveCSS("background-color", "rgb(255, 255, 255)");
});

test("the manual's CSS keeps the room that the element will take", async ({ host, page }) => {
  const css = readFileSync("docs/embedding.md", "utf8")
    .match(/^sudoku-solver.*:not\(:defined\).*$/gm)
    .join("\n");
  for (const width of [320, 900]) {
    await page.setViewportSize({ width, height: 900 });
    await host(
      `<style>${css}</style>${TAG}<sudoku-solver daily></sudoku-solver><p id="after">After</p>`,
    );
    const place = async () => (await page.locator("#after").boundingBox()).y;
    const before = await place();
    await page.addScriptTag({ url: "play.js" });
    await expect(page.getByRole("status").last()).toContainText("Fill in the blanks");
    expect(await place()).toBe(before);
  }
});
