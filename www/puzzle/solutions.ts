/** How many solutions a grid has, by name. Events and the CSV carry these words. */
export type Solutions = "none" | "one" | "several";

/** Indexed by a count that stops at 2. */
const SOLUTIONS_BY_COUNT: readonly Solutions[] = ["none", "one", "several"];

export function solutionsFor(count: number): Solutions {
  return SOLUTIONS_BY_COUNT[count] ?? "several";
}
