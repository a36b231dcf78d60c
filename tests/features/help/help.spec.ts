import { EXAMPLES } from "../../../www/features/help/examples.js";
import { expect, SMALL_PHONE, test } from "../../browser/app.js";

test.use({ viewport: SMALL_PHONE });

test("Help opens by ? and from the menu, and draws an example of every technique", async ({
  app,
  page,
}) => {
  const help = page.getByRole("region", { name: "Help" });
  await page.keyboard.type("53");
  await page.keyboard.press("Shift+?");
  await expect(help).toContainText("holds the digits 1 to 9");
  await expect(help).toContainText("Shift or Alt + digit");
  await page.keyboard.press("End");
  await expect(help.locator("summary").last()).toBeInViewport();
  await page.keyboard.press("Escape");
  await app.choose("Menu", "Help");

  const entries = help.locator("details");
  await expect(entries).toHaveCount(Object.keys(EXAMPLES).length);
  await help.getByText("XY-Wing", { exact: true }).click();
  await expect(help.getByRole("img", { name: "XY-Wing" })).toBeInViewport({ ratio: 0.9 });
  await app.expectAccessible();

  await entries.evaluateAll((all) => {
    for (const entry of all) entry.setAttribute("open", "");
  });
  await expect(help.locator(".example")).toHaveCount(Object.keys(EXAMPLES).length);
  const faulty = await entries.evaluateAll((all) =>
    all.flatMap((entry) => {
      const name = entry.querySelector("summary").textContent;
      const isNamed = entry.querySelector(".example").ariaLabel.endsWith(`: ${name}`);
      const result = ["gone", "placed", "answer"].map((tone) => `[data-tone="hint-${tone}"]`);
      return isNamed && entry.querySelector(result.join()) ? [] : [name];
    }),
  );
  expect(faulty).toEqual([]);

  await page.goBack();
  await app.expectLine("53".padEnd(81, "."));
});
