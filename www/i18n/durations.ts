import say from "#messages/board";
import type { Phrase } from "./phrase.js";

/** The solver's time, to two figures. */
export function shortTime(milliseconds: number): Phrase {
  const rounded = Number(milliseconds.toPrecision(2));
  return rounded < 1
    ? say.microseconds({ count: Number((rounded * 1000).toPrecision(2)) })
    : say.milliseconds({ count: rounded });
}

/** A person's time, as on a stopwatch: 4:07, or 1:04:07. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number): string => String(count).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}
