/** Which puzzle an element's attributes ask for. */
import say from "#messages/element-play";
import { MIXES } from "../../api/variant-mixes.js";
import { anyOf, type Phrase } from "../../i18n/phrase.js";
import { dailySeed, isDay, today } from "../../puzzle/days.js";
import { LEVELS, type Origin, type PuzzleLevel } from "../../puzzle/progress.js";
import { CLASSIC } from "../../puzzle/rules.js";
import type { Sheet } from "../../puzzle/sheet.js";
import { makesPuzzle } from "../attributes.js";
import { type Mix, offeredVariants } from "./variants-seam.js";

const USUAL_SIZE = String(CLASSIC.size);

export interface Order {
  readonly level: PuzzleLevel;
  /** With none, any puzzle of the level will do. */
  readonly seed: number | undefined;
  readonly origin: Origin;
  /** Absent for a classic puzzle. */
  readonly mix: Mix | undefined;
}

export type Source =
  | { readonly kind: "given"; readonly puzzle: string }
  | ({ readonly kind: "made" } & Order)
  | { readonly kind: "variant"; readonly sheet: Sheet }
  | { readonly kind: "bad"; readonly fault: Phrase };

export function sourceOf(element: Element): Source {
  const read = (name: string): string | undefined =>
    element.getAttribute(name)?.trim() || undefined;
  if (!makesPuzzle(element)) return { kind: "given", puzzle: read("puzzle") ?? "" };
  const bad = (name: string): Source => ({
    kind: "bad",
    fault: say.badAttribute({ name, value: read(name)?.slice(0, 40) ?? "", levels: anyOf(LEVELS) }),
  });

  const variants = offeredVariants();
  const link = read("variant");
  const [kind = "classic", size = USUAL_SIZE] = [read("kind")?.toLowerCase(), read("size")];
  const isClassic = kind === "classic" && size === USUAL_SIZE;
  if ((link || !isClassic) && !variants) return { kind: "bad", fault: say.needsVariants() };
  if (link && variants) {
    const sheet = variants.read(link);
    return "givens" in sheet ? { kind: "variant", sheet } : { kind: "bad", fault: sheet };
  }

  const known = MIXES.find((mix) => mix.kind === kind && String(mix.size) === size);
  const usual = known?.levels.includes("medium") ? "medium" : "easy";
  const level = LEVELS.find((name) => name === (read("level")?.toLowerCase() ?? usual));
  if (!level) return bad("level");
  if (!isClassic && !known?.levels.some((name) => name === level)) {
    return { kind: "bad", fault: say.badMix({ kind, size, level }) };
  }
  const mix = isClassic ? undefined : known && { kind: known.kind, size: known.size };
  if (element.hasAttribute("daily") || read("date")) {
    const date = read("date") ?? today();
    return isDay(date) ? { kind: "made", ...dailyOrder(date, { level, mix }) } : bad("date");
  }
  const seed = read("seed");
  if (seed && !(/^\d+$/.test(seed) && Number(seed) < 2 ** 32)) return bad("seed");
  return {
    kind: "made",
    level,
    seed: seed ? Number(seed) : undefined,
    origin: { kind: "new" },
    mix,
  };
}

export function dailyOrder(date: string, { level, mix }: Pick<Order, "level" | "mix">): Order {
  return { level, mix, seed: dailySeed(date), origin: { kind: "daily", date } };
}
