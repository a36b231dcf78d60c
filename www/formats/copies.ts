/**
 * A saved game holds its puzzle more than once, under names of its program's choosing. The cells
 * tell which is which: the givens are the copy that the other one only adds to.
 */
import type { Cells } from "./cells.js";

export interface Copy {
  readonly cells: Cells;
  /** Its field's name, or the text just before it. */
  readonly label: string;
  /** Its field's column or path. Running text has none. */
  readonly key: string;
}

/** Names that leave no doubt, even as a title or over the player's digits alone. */
export const PROGRESS = /(?:state|progress|current|entries|\buser|\bplayer)\W*$/i;
/** The names of a grid of flags, which is set on the givens or on the other cells. */
export const FLAGS = /^(?:is_?)?(?:(fixed|given|lock|clue|initial|original|read_?only)|editable)/i;
/** A puzzle may also come with more givens for an easier level. */
const LEVEL = /easy|simple|medium|normal|hard|difficult\b|expert|evil/i;
/** No puzzle with fewer has one solution. */
export const FEWEST_GIVENS = 17;

const countOf = ({ cells }: Copy): number => cells.filter(Boolean).length;
const isFlags = (copy: Copy): boolean => copy.cells.every((cell) => cell < 2) && countOf(copy) > 9;
const nameOf = ({ label }: Copy): string => /(\p{L}*)\P{L}*$/u.exec(label.slice(-80))?.[1] ?? "";
const levelOf = (copy: Copy): string => LEVEL.exec(copy.key + nameOf(copy))?.[0] ?? "";

/** The puzzle and the game so far, if `other` is a play of `puzzle` or flags its givens. */
export function asOneGame(puzzle: Copy, other: Copy): [givens: Copy, played: Copy] | undefined {
  const isField = puzzle.key !== other.key;
  if (isField && isFlags(other)) {
    const [name, marksGivens] = FLAGS.exec(other.label) ?? [];
    const isGiven = (at: number): boolean => !name || !other.cells[at] === !marksGivens;
    const cells = puzzle.cells.map((digit, at) => (isGiven(at) ? digit : 0));
    return [{ ...puzzle, cells }, puzzle];
  }
  const keepsGivens = puzzle.cells.every((digit, at) => !digit || digit === other.cells[at]);
  const avoidsGivens = puzzle.cells.every((digit, at) => !digit || !other.cells[at]);
  const isEntries = other.label.includes("entries");
  if (keepsGivens === avoidsGivens && !isEntries) return undefined;
  if (levelOf(puzzle) !== levelOf(other)) return undefined;

  const isRenamed = nameOf(puzzle) !== nameOf(other);
  const isFuller = countOf(other) > countOf(puzzle);
  // In running text, a name is a word before ":" or "=". Anything else may be a puzzle's title.
  const isNamed = isRenamed && /[:=]\P{L}*$/u.test(other.label.slice(-80));
  const isPlay =
    (isRenamed && PROGRESS.test(other.label)) ||
    (keepsGivens && isFuller && (isField || isNamed)) ||
    (keepsGivens && isField && isRenamed) ||
    (avoidsGivens && isField && countOf(other) < FEWEST_GIVENS);
  return isPlay ? [puzzle, other] : undefined;
}
