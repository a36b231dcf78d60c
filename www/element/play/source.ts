/** Which puzzle an element's attributes ask for. */
import say from "#messages/element-play";
import { today } from "../../formats/days.js";
import { anyOf, type Phrase } from "../../i18n/phrase.js";
import { dailySeed, isDay } from "../../puzzle/days.js";
import { LEVELS, type Origin, type PuzzleLevel } from "../../puzzle/progress.js";
import { makesPuzzle } from "../attributes.js";

export interface Order {
  readonly level: PuzzleLevel;
  /** With none, any puzzle of the level will do. */
  readonly seed: number | undefined;
  readonly origin: Origin;
}

export type Source =
  | { readonly kind: "given"; readonly puzzle: string }
  | ({ readonly kind: "made" } & Order)
  | { readonly kind: "bad"; readonly fault: Phrase };

export function sourceOf(element: Element): Source {
  const read = (name: string): string | undefined =>
    element.getAttribute(name)?.trim() || undefined;
  if (!makesPuzzle(element)) return { kind: "given", puzzle: read("puzzle") ?? "" };
  const bad = (name: string): Source => ({
    kind: "bad",
    fault: say.badAttribute({ name, value: read(name)?.slice(0, 40) ?? "", levels: anyOf(LEVELS) }),
  });

  const level = LEVELS.find((name) => name === (read("level")?.toLowerCase() ?? "medium"));
  if (!level) return bad("level");
  if (element.hasAttribute("daily") || read("date")) {
    const date = read("date") ?? today();
    return isDay(date) ? { kind: "made", ...dailyOrder(date, level) } : bad("date");
  }
  const seed = read("seed");
  if (seed && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32)) return bad("seed");
  return { kind: "made", level, seed: seed ? Number(seed) : undefined, origin: { kind: "new" } };
}

export function dailyOrder(date: string, level: PuzzleLevel): Order {
  return { level, seed: dailySeed(date), origin: { kind: "daily", date } };
}
