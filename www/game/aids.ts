import type { Habits } from "../puzzle/reducer.js";

/** How much the game helps. The page takes most of these from the person's settings. */
export interface Aids extends Habits {
  /**
   * The pen, marking several cells, digit counts, and a word on every key that is refused. The
   * plain element has none of them: a site's `wording` would not cover what they say.
   */
  readonly extras: boolean;
  /** Shades the selected cell's peers, and the twins and marks of its digit. */
  readonly highlights: boolean;
  readonly showsMistakes: boolean;
  readonly showsTime: boolean;
  /** The keypad picks a digit, and a tap on a cell writes it. */
  readonly digitFirst: boolean;
  /** On large grids, shows 10 to 16 as A to G. */
  readonly letters: boolean;
}

export const PLAIN_AIDS: Aids = {
  extras: false,
  clearsMarks: true,
  highlights: true,
  showsMistakes: false,
  showsTime: false,
  digitFirst: false,
  letters: false,
};

export const PLAY_AIDS: Aids = { ...PLAIN_AIDS, extras: true, showsTime: true };
