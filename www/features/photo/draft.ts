/** A reading while the person corrects it. It is no game until they press Use. */
import type { Reading } from "../../api/photo-reader.js";
import { withBareEntry, withGiven } from "../../puzzle/edits.js";
import { geometryOf } from "../../puzzle/geometry.js";
import type { Action } from "../../puzzle/reducer.js";
import { type Sheet, sheetOf, shownGrid } from "../../puzzle/sheet.js";

export interface Draft {
  readonly sheet: Sheet;
  readonly cursor: number;
  /** The cells that the person has neither changed nor confirmed. */
  readonly doubtful: readonly number[];
  /** Whether the cursor's digit, or one typed into its blank, is pen. */
  readonly isPen: boolean;
}

export function draftOf({ givens, entries, doubtful }: Reading): Draft {
  return at(
    { sheet: { ...sheetOf(givens), entries }, cursor: 0, doubtful, isPen: false },
    doubtful[0] ?? 0,
  );
}

/** A key changes the cell and stays on it, so that the person sees what it did. */
export function revise(draft: Draft, action: Action): Draft {
  const { sheet, cursor, isPen } = draft;
  switch (action.type) {
    case "select":
      return at(draft, action.cell);
    case "move":
      return at(draft, geometryOf(sheet.rules).moved(cursor, action.rows, action.columns));
    case "write":
      return written(draft, action.digit, isPen);
    case "delete":
    case "backspace":
      return written(draft, 0, isPen);
    case "switch-tool":
      return written(draft, shownGrid(sheet)[cursor] ?? 0, !isPen);
    default:
      return draft;
  }
}

/** Takes the cursor's cell as right, and goes on to the next doubtful one. */
export function confirmed(draft: Draft): Draft {
  const doubtful = draft.doubtful.filter((cell) => cell !== draft.cursor);
  const next = doubtful.find((cell) => cell > draft.cursor) ?? doubtful[0] ?? draft.cursor;
  return at({ ...draft, doubtful }, next);
}

function at(draft: Draft, cursor: number): Draft {
  return { ...draft, cursor, isPen: Boolean(draft.sheet.entries[cursor]) };
}

function written(draft: Draft, digit: number, isPen: boolean): Draft {
  const cell = draft.cursor;
  const blank = withGiven(draft.sheet, { cell, digit: 0 });
  const sheet = (isPen ? withBareEntry : withGiven)(blank, { cell, digit });
  return { ...draft, sheet, isPen, doubtful: draft.doubtful.filter((other) => other !== cell) };
}
