/** Days of the calendar, written YYYY-MM-DD. They have no time zone. */

/** Some engines refuse 30 February and others roll it over. Neither gives the same text back. */
export function isDay(text: string): boolean {
  const midnight = `${text}T00:00:00.000Z`;
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(midnight).toJSON() === midnight;
}

/** The seed of a day's puzzles, for ever. */
export const dailySeed = (day: string): number => Number(day.replaceAll("-", ""));
