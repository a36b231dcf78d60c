import { type Phrase, sentences } from "../i18n/phrase.js";

/** A button beside a notice. It goes when the notice does. */
export interface Offer {
  readonly label: Phrase;
  readonly run: () => void;
}

/** What the status line says. */
export interface Notice {
  readonly text: Phrase;
  readonly tone?: "good" | "bad" | undefined;
  readonly offers?: readonly Offer[];
  /** It tells where the grid stands, so whatever features offer for that goes beside it. */
  readonly isAboutGrid?: boolean;
  /** It is said after where the grid stands, which may yet change, and not in its place. */
  readonly isAddition?: boolean;
}

export function followedBy(first: Notice, { text, offers = [] }: Notice): Notice {
  return {
    ...first,
    text: sentences(first.text, text),
    offers: [...(first.offers ?? []), ...offers],
  };
}
