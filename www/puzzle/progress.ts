/** All that is worth keeping of one game. The store saves it, and a `Game` plays it. */
import { type History, historyOf } from "./history.js";
import { emptySheet, type Sheet, shownGrid } from "./sheet.js";

/** In Enter, typing copies a puzzle in. In Play, the givens are fixed. */
export type Mode = "enter" | "play";

export const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "extreme"] as const;
export type PuzzleLevel = (typeof LEVELS)[number];

/** Where a puzzle came from. */
export type Origin =
  | { readonly kind: "typed" | "paste" | "link" | "photo" | "new" | "example" }
  /** Saved by a release that did not note where. */
  | { readonly kind: "unknown" }
  /** `position` counts from 1, and is there if the file held a list. */
  | { readonly kind: "file"; readonly name: string; readonly position?: number }
  /** `date` is YYYY-MM-DD. */
  | { readonly kind: "daily"; readonly date: string };

export interface Progress extends History {
  /** A game keeps its identity while its givens change. */
  readonly id: string;
  readonly origin: Origin;
  readonly mode: Mode;
  readonly cursor: number;
  /** Unknown until the givens have one solution and have been rated. */
  readonly level: PuzzleLevel | undefined;
  /** The time spent in Play. */
  readonly milliseconds: number;
  readonly hints: number;
  /** Whether Solve or Reveal has ever given a digit away. Undo does not take that back. */
  readonly revealed: boolean;
}

/** A puzzle on its way in. */
export interface Opening {
  readonly sheet: Sheet;
  readonly mode: Mode;
  readonly origin: Origin;
  readonly level?: PuzzleLevel;
}

export function blankOpening(sheet = emptySheet()): Opening {
  return { sheet, mode: "enter", origin: { kind: "typed" } };
}

export function startProgress({ sheet, mode, origin, level }: Opening): Progress {
  // `crypto.randomUUID` is missing on plain http.
  const id = crypto.getRandomValues(new BigUint64Array(1)).join("");
  const cursor = mode === "play" ? Math.max(0, shownGrid(sheet).indexOf(0)) : 0;
  const unplayed = { milliseconds: 0, hints: 0, revealed: false };
  return { ...historyOf(sheet), id, origin, mode, cursor, level, ...unplayed };
}
