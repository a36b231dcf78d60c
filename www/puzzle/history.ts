/** A sheet with the sheets before and after it. */
import { type Sheet, sameSheet } from "./sheet.js";

/** More than one puzzle takes, marks included, and few enough to save on every key. */
export const UNDO_LIMIT = 500;

export interface History {
  /** Oldest first. */
  readonly past: readonly Sheet[];
  readonly sheet: Sheet;
  /** Next first. */
  readonly future: readonly Sheet[];
}

export function historyOf(sheet: Sheet): History {
  return { past: [], sheet, future: [] };
}

export function committed<State extends History>(state: State, sheet: Sheet): State {
  if (sameSheet(sheet, state.sheet)) return state;
  return { ...state, past: [...state.past, state.sheet].slice(-UNDO_LIMIT), sheet, future: [] };
}

export function undone<State extends History>(state: State): State {
  const { past, sheet, future } = state;
  const last = past.at(-1);
  return last
    ? { ...state, past: past.slice(0, -1), sheet: last, future: [sheet, ...future] }
    : state;
}

export function redone<State extends History>(state: State): State {
  const [next, ...later] = state.future;
  return next
    ? { ...state, past: [...state.past, state.sheet], sheet: next, future: later }
    : state;
}
