/** Turns repairs and slips into questions to ask, and into rings on the board. */
import say from "#messages/diagnosis";
import type { Repair, Slip } from "../../api/diagnose.js";
import { type Highlight, marked } from "../../game/overlay.js";
import type { Phrase } from "../../i18n/phrase.js";
import { geometryOf } from "../../puzzle/geometry.js";
import type { Change, Sheet } from "../../puzzle/sheet.js";

export interface Suggestion {
  readonly question: Phrase;
  readonly changes: readonly Change[];
  /** Whether the grid then has exactly one solution. */
  readonly unique: boolean;
}

/** More rings than this would point at nothing. */
const MOST_SUSPECTS = 5;

/** The likeliest first. */
export function suggestionsFor(
  { repairs, slips }: { readonly repairs: readonly Repair[]; readonly slips: readonly Slip[] },
  sheet: Sheet,
): Suggestion[] {
  const rank = (correction: Repair | Slip): number => {
    if (!("changes" in correction)) return correction.unique ? 1 : 3;
    return correction.unique ? (correction.restoresSymmetry ? 0 : 2) : 4;
  };
  // Where no digit gives a proper puzzle, naming one would be a guess: ask about the cell.
  return [...repairs.filter(({ unique, digit }) => unique || digit === 0), ...slips]
    .sort((a, b) => rank(a) - rank(b))
    .map((correction) => suggestionOf(correction, sheet));
}

export function suggestionOf(correction: Repair | Slip, sheet: Sheet): Suggestion {
  const { unique } = correction;
  if ("changes" in correction) {
    return { question: askAboutSlip(correction, sheet), changes: correction.changes, unique };
  }
  const { cell, digit: to } = correction;
  const values = { ...geometryOf(sheet.rules).placeOf(cell), from: sheet.givens[cell] ?? 0, to };
  return { question: (to ? say.repair : say.repairToBlank)(values), changes: [correction], unique };
}

/** A slip's changes are in cell order, and there are at least two. */
function askAboutSlip({ kind, changes }: Slip, { rules, givens }: Sheet): Phrase {
  const geometry = geometryOf(rules);
  const [first = 0, second = 0] = changes.map(({ cell }) => cell);
  const isInRow = geometry.rowOf(first) === geometry.rowOf(second);
  const movesOn = changes[0]?.digit === 0;
  const about = (cell: number) => ({ ...geometry.placeOf(cell), digit: givens[cell] ?? 0 });
  if (kind === "swapped") {
    const where = isInRow ? "beside" : "below";
    return say.swapped({ ...about(first), second: givens[second] ?? 0, where });
  }
  if (kind === "shifted") return say.shifted({ ...about(first), way: movesOn ? "right" : "left" });
  const way = isInRow ? (movesOn ? "right" : "left") : movesOn ? "down" : "up";
  return say.misplaced({ ...about(movesOn ? first : second), way });
}

/** The cells of the likeliest suggestions, the likeliest first. */
export function suspectsIn(suggestions: readonly Suggestion[]): number[] {
  const [best] = suggestions;
  const rivals = suggestions.filter(({ unique }) => unique === best?.unique);
  const cells = new Set(rivals.flatMap(({ changes }) => changes.map(({ cell }) => cell)));
  return [...cells].slice(0, Math.max(MOST_SUSPECTS, best?.changes.length ?? 0));
}

export function ringed(cells: readonly number[]): Map<number, Highlight> {
  return marked(cells, "suspect", say.suspect());
}

/** Rings the cells of `chosen` firmly, and those of its nearest rivals faintly. */
export function ringedFirmly(
  all: readonly Suggestion[],
  chosen: Suggestion,
): Map<number, Highlight> {
  const cells = chosen.changes.map(({ cell }) => cell);
  return new Map([
    ...ringed(suspectsIn(all)),
    ...marked(cells, "prime-suspect", say.primeSuspect()),
  ]);
}
