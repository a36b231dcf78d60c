/** Days of the calendar, written YYYY-MM-DD. They have no time zone. */

/** Some engines refuse 30 February and others roll it over. Neither gives the same text back. */
export function isDay(text: string): boolean {
  const midnight = `${text}T00:00:00.000Z`;
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(midnight).toJSON() === midnight;
}

/** The seed of a day's puzzles, for ever. */
export const dailySeed = (day: string): number => Number(day.replaceAll("-", ""));

function dayOf(date: Date): string {
  const two = (count: number): string => String(count).padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

/** By the visitor's own calendar. */
export const today = (): string => dayOf(new Date());

/** Noon is on the right day whatever summer time does. */
export const noonOf = (day: string): Date => new Date(`${day}T12:00`);

export function addDays(day: string, days: number): string {
  const date = noonOf(day);
  date.setDate(date.getDate() + days);
  return dayOf(date);
}
