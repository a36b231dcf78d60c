// Looking at what the page prints.
import type { Page } from "@playwright/test";

export const PAPERS = ["A4", "Letter", "A5"].flatMap((format) => [
  { format },
  { format, landscape: true },
]);

export async function pagesInPdf(page: Page, options: Parameters<Page["pdf"]>[0] = {}) {
  return (await page.pdf(options)).toString("latin1").match(/\/Type \/Page\b/g)?.length;
}

/** Each printed grid as a line, read from where its digits are drawn. */
export function printedGrids(page: Page) {
  return page.locator(".printout svg").evaluateAll((pictures) =>
    pictures.map((picture) => {
      const cells = Array(81).fill(".");
      for (const text of picture.querySelectorAll("text")) {
        const [column, row] = ["x", "y"].map((axis) => Math.floor(text.getAttribute(axis) / 60));
        cells[row * 9 + column] = text.textContent;
      }
      return cells.join("");
    }),
  );
}
