/** The puzzle of the day. */
import { describe } from "../../build/wasm/tutor/ninefold.js";
import { dailySeed, isDay } from "../puzzle/days.js";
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
  return generate({ level, seed: dailySeed(date), symmetry: "rotational" });
}
