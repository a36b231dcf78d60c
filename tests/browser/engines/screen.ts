// All that the flows know of the page: the roles and the names that a person meets.
import { expect } from "@playwright/test";
import type { Driver } from "./driver.js";

const ROLES = {
  cell: "[role=grid] [role=gridcell]",
  status: "[role=status]",
  button: "button",
  field: "textarea",
};

/** From asking for a hint to seeing its digit in the grid. */
export const HINT_BUTTONS = ["Play", "Hint", "Show me why", "Apply"];
export const SOLVE_BUTTON = "Solve";
export const SAYS_ONE_SOLUTION = /one solution/i;

/** Runs in the page, and looks inside shadow roots too. */
function visible(selector: string, root: ParentNode = document): Element[] {
  return [...root.querySelectorAll("*")].flatMap((element) => [
    ...(element.matches(selector) && element.getClientRects().length > 0 ? [element] : []),
    ...(element.shadowRoot ? visible(selector, element.shadowRoot) : []),
  ]);
}

/** Runs in the page. Nothing comes back while the element is missing, switched off or covered. */
function placeToClick(elements: Element[], which: number | string) {
  const isNamed = (element: Element) =>
    [element.textContent.trim(), element.getAttribute("aria-label")].includes(`${which}`);
  const element = typeof which === "number" ? elements[which] : elements.find(isNamed);
  if (!element || element.matches(":disabled, [aria-disabled=true]")) return null;
  element.scrollIntoView({ block: "nearest", behavior: "instant" });
  const box = element.getBoundingClientRect();
  const place = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return element.contains(element.getRootNode().elementFromPoint(...place)) ? place : null;
}

const texts = (elements: Element[]) => elements.map((element) => element.textContent);

export class Screen {
  constructor(readonly driver: Driver) {}

  #ask<T>(role: keyof typeof ROLES, read: (elements: Element[], which) => T, which?: unknown) {
    const [selector, argument] = [ROLES[role], which].map((value) => JSON.stringify(value));
    return this.driver.evaluate<T>(`(${read})((${visible})(${selector}), ${argument})`);
  }

  /** `which` is a name, or an index. */
  async click(role: keyof typeof ROLES, which: number | string) {
    let place: number[] | null = null;
    const find = async () => (place = await this.#ask(role, placeToClick, which));
    await expect.poll(find, `the ${role} ${which} can be clicked`).toBeTruthy();
    await this.driver.click(...place);
  }

  /** The digits shown, with `.` for a blank. */
  async line() {
    return (await this.#ask("cell", texts)).map((text) => text || ".").join("");
  }

  expectLine(line: string) {
    return expect.poll(() => this.line()).toBe(line);
  }

  expectStatus(words: RegExp) {
    return expect.poll(async () => (await this.#ask("status", texts)).join()).toMatch(words);
  }
}
