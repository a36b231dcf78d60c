/** The puzzle of the day. */
import { describe } from "../../build/wasm/tutor/ninefold.js";
import { generate, type PuzzleLevel } from "./generate.js";
import { startTutor } from "./tutor-wasm.js";
import { wrongType } from "./wrong-type.js";

const WANTED = 'a day of the calendar written as "YYYY-MM-DD"';

/**
 * The puzzle of `date`, such as `"2027-01-31"`: the same for everyone, in every release. No clock
 * or time zone plays a part, so the caller decides which day it is.
 */
export function daily(date: string, level: PuzzleLevel): Uint8Array {
  startTutor();
  if (typeof date !== "string") throw wrongType("date", `a string, ${WANTED}`, date);
  if (!isDay(date)) throw new RangeError(`date must be ${WANTED}, but is ${describe(date)}`);
  return generate({ level, seed: Number(date.replaceAll("-", "")), symmetry: "rotational" });
}

/** Some engines refuse 30 February and others roll it over. Neither gives the same text back. */
function isDay(date: string): boolean {
  const midnight = `${date}T00:00:00.000Z`;
  return /^\d{4}-\d\d-\d\d$/.test(date) && new Date(midnight).toJSON() === midnight;
}
