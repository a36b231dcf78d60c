/** Reads what the clipboard or a drag holds, from whichever of its forms says more. */
import { sameCells } from "../puzzle/sheet.js";
import { tablesAsText } from "./named/markup.js";
import { type AnyPuzzles, readAnyPuzzles } from "./variants/read.js";

export interface Pasted extends AnyPuzzles {
  /** The text that lines and columns refer to, if it was made from the HTML. */
  readonly text?: string;
}

/** A post gives its puzzle as a grid, a line and perhaps a link. More copies are a list. */
const MOST_COPIES = 3;

/** Chromium drops a row's leading empty cells from `text/plain`, so a table's HTML comes first. */
export function readPaste(plain: string, html = ""): Pasted {
  const fromPlain = readAnyPuzzles(plain);
  const text = /<t(?:able|r)[\s>]/i.test(html) && tablesAsText(html);
  if (!text) return withoutCopies(fromPlain);
  const fromHtml = { ...readAnyPuzzles(text), text };
  // A table may only lay out the page round a puzzle that the plain text holds whole.
  const isPlainWhole =
    fromPlain.problemCount === 0 &&
    (fromHtml.problemCount > 0 ||
      (fromHtml.variants.size === 0 && sameCells(fromPlain.grids, fromHtml.grids)));
  return withoutCopies(isPlainWhole ? fromPlain : fromHtml);
}

function withoutCopies(pasted: Pasted): Pasted {
  const { grids, lines, plays } = pasted;
  const isList = lines.length > MOST_COPIES || pasted.variants.size > 0;
  if (isList || grids.some((value, at) => value !== grids[at % 81])) {
    return pasted;
  }
  const [play] = plays.values();
  const first = { grids: grids.slice(0, 81), lines: lines.slice(0, 1) };
  return { ...pasted, ...first, plays: new Map(play ? [[0, play]] : []) };
}
