import { serve, staticFiles } from "../../../scripts/serve.js";
import { App, EMPTY, expect, PHONE, test } from "../../browser/app.js";
import { CORNERS, draw } from "../../photo/drawing.js";
import { filled } from "../../photo/pixels.js";
import { NEWSPAPER, NEWSPAPER_SOLUTION, toGrid } from "../../support/puzzles.js";
import { fileOf, newspaperPicture, PEN } from "./pictures.js";

async function choose(app: App, press: () => Promise<unknown>, file) {
  const [chooser] = await Promise.all([app.page.waitForEvent("filechooser"), press()]);
  await chooser.setFiles(file);
  return chooser.element();
}

const photograph = (app: App, file) => choose(app, () => app.button("Photo").click(), file);

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, isMobile: true });

  test("Photo, the shutter and Use give a game, with Hint, Check and Solve one tap away", async ({
    app,
    page,
  }) => {
    const input = await photograph(app, await newspaperPicture(PEN));
    expect(await input.getAttribute("capture")).toBe("environment");
    await expect(app.cell(5)).toHaveAccessibleName(/2, your entry.*doubtful$/);
    for (const control of await page.locator(".panel :is(button, canvas, p):visible").all()) {
      await expect(control).toBeInViewport({ ratio: 1 });
    }
    await app.expectAccessible();
    await app.button("Use").tap();
    await app.expectLine(
      [...NEWSPAPER].map((given, cell) => (given === "." ? PEN[cell] : given)).join(""),
    );
    await expect(app.cell(0)).toHaveAccessibleName(/5, given$/);
    for (const name of ["Hint", "Check", "Solve"])
      await expect(app.button(name)).toBeInViewport({ ratio: 1 });
    await app.button("Check").tap();
    await expect(app.status).toHaveText("One entry is wrong: row 1, column 6.");
  });

  test("a tap shows a cell's crop and corrects it, and Back loses nothing", async ({
    app,
    page,
  }) => {
    const input = await choose(
      app,
      () => app.choose("New", "From a picture…"),
      await newspaperPicture(),
    );
    expect(await input.getAttribute("capture")).toBeNull();
    await app.button("Use").waitFor();
    const crop = () =>
      page.locator(".crop").evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const before = await crop();
    await app.cell(1).tap();
    expect(await crop()).not.toBe(before);
    await app.button("4").tap();
    await page.getByRole("switch", { name: "Pen" }).tap();
    await expect(app.button("Undo")).toBeHidden();
    await page.goBack();
    await app.expectLine(EMPTY);
    await expect(app.button("Undo")).toBeVisible();
    await app.button("Go back").tap();
    await expect(app.cell(1)).toHaveAccessibleName("Row 1, column 2, 4, your entry");
  });
});

test("a grid that is not found is read from four corners, by pointer or by keys", async ({
  app,
  page,
}) => {
  const look = { paper: "#ddd", ink: "#222", pen: "#229", lines: "none" } as const;
  const picture = await draw({ givens: toGrid(NEWSPAPER), look });
  await photograph(app, await fileOf(picture));
  await expect(page.getByRole("alert")).toContainText("No 9×9 puzzle was found");
  const area = await page.locator(".corners").boundingBox();
  for (const [index, [x, y]] of CORNERS.entries()) {
    await app.button(new RegExp(`^Corner ${index + 1}`)).hover();
    await page.mouse.down();
    await page.mouse.move(
      area.x + (x / picture.width) * area.width,
      area.y + (y / picture.height) * area.height,
    );
    await page.mouse.up();
  }
  const handle = app.button(/^Corner 1/);
  const { x } = await handle.boundingBox();
  await handle.press("Shift+ArrowRight");
  expect((await handle.boundingBox()).x).toBeCloseTo(x + area.width / 20, 0);
  await handle.press("Shift+ArrowLeft");
  await app.button("Read").click();
  await app.button("Use").waitFor();
  for (const key of ["Control+Home", "ArrowRight", "ArrowRight", "p", "4"])
    await page.keyboard.press(key);
  await app.button("Use").press("Enter");
  await app.expectLine(`534${NEWSPAPER.slice(3)}`);
  await expect(app.status).toHaveText("Print is the givens, and pen is your own digits.");
  await app.button("Solve").click();
  await app.expectLine(NEWSPAPER_SOLUTION);
});

test("a picture can be pasted or dropped, and its reading cancelled", async ({ app, page }) => {
  const bytes = [...(await newspaperPicture()).buffer];
  const send = (type: string) =>
    page.evaluate(
      ([type, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "image.png", { type: "image/png" }));
        const options = {
          clipboardData: data,
          dataTransfer: data,
          bubbles: true,
          cancelable: true,
        };
        document.body.dispatchEvent(
          new (type === "paste" ? ClipboardEvent : DragEvent)(type, options),
        );
      },
      [type, bytes] as const,
    );
  await page.route(/photo\.worker/, () => undefined);
  await send("drop");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.button("Cancel").click();
  await expect(page.locator(".panel")).toBeHidden();
  await page.unrouteAll();
  await send("paste");
  await app.button("Use").click();
  await app.expectLine(NEWSPAPER);
  await expect(app.status).toContainText("One solution. Fill in the blanks");
  expect(page.workers().some((worker) => worker.url().includes("photo"))).toBe(true);
});

test("what cannot be decoded, or holds no puzzle, says what to do", async ({ app, page }) => {
  await page.keyboard.type("1");
  await photograph(app, { name: "<b>IMG.HEIC", mimeType: "", buffer: Buffer.from("ftypheic") });
  await expect(page.getByRole("alert")).toContainText(
    "“<b>IMG.HEIC”, which is a HEIC picture. Take a screenshot",
  );
  await choose(
    app,
    () => app.button("Choose another picture").click(),
    await fileOf(filled(900, 1, 200)),
  );
  await expect(page.getByRole("alert")).toContainText("No 9×9 puzzle");
  await app.button("Close").click();
  await app.expectLine("1".padEnd(81, "."));
});

test.describe("installed", () => {
  test.use({ serviceWorkers: "allow" });

  test("a shared picture opens in the review, with the server gone", async ({ page }) => {
    const { url, server } = await serve(staticFiles("dist/site"));
    const app = new App(page, url);
    await app.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const { share_target: target } = await (await fetch(`${url}manifest.webmanifest`)).json();
    server.close().closeAllConnections();
    // The system does what this form does.
    await page.evaluate(({ action, method, enctype, params }) => {
      const input = Object.assign(document.createElement("input"), {
        type: "file",
        name: params.files[0].name,
      });
      document.body
        .appendChild(Object.assign(document.createElement("form"), { action, method, enctype }))
        .append(input);
    }, target);
    await page.locator("form input").setInputFiles(await newspaperPicture());
    await page.evaluate(() => document.forms[0].submit());
    await app.button("Use").click();
    await app.expectLine(NEWSPAPER);
    expect(page.url()).toBe(url);
  });
});
