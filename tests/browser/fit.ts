import type { Page } from "@playwright/test";

/** The controls and messages that reach past the window or their own box, or are under `least` px. */
export function cutOffIn(page: Page, least = 0) {
  return page.evaluate((least) => {
    const all = document.querySelectorAll(
      "button, [role=status], [role=alert], [role=grid], h1, .facts",
    );
    return [...all].flatMap((node) => {
      const { left, top, right, bottom, width, height } = node.getBoundingClientRect();
      const scrolls = node.closest(".panel-body");
      const isOut = left < 0 || top < 0 || right > innerWidth || (bottom > innerHeight && !scrolls);
      const isClipped = node.scrollWidth > node.clientWidth + 1;
      const isSmall = node.matches("button") && Math.min(width, height) < least;
      return width > 0 && (isOut || isClipped || isSmall) ? [node.outerHTML.slice(0, 120)] : [];
    });
  }, least);
}
