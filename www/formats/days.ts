/** Days of the visitor's own calendar, as YYYY-MM-DD. */

export function dayOf(date: Date): string {
  const two = (count: number): string => String(count).padStart(2, "0");
  return `${date.getFullYear()}-${two(date.getMonth() + 1)}-${two(date.getDate())}`;
}

export const today = (): string => dayOf(new Date());

/** Noon is on the right day whatever summer time does. */
export const noonOf = (day: string): Date => new Date(`${day}T12:00`);

export function addDays(day: string, days: number): string {
  const date = noonOf(day);
  date.setDate(date.getDate() + days);
  return dayOf(date);
}
