import type { List, Phrase, Template, Value } from "./phrase.js";

export type Translate = (phrase: Phrase) => string;

export interface Language {
  /** Its BCP 47 tag. */
  readonly tag: string;
  readonly direction: "ltr" | "rtl";
  /** What stands between the items of a plain series, and between two sentences. */
  readonly comma: string;
  readonly space: string;
  /** By message id. A message that is not here is said in English. */
  readonly messages: Readonly<Record<string, Template>>;
}

export const ENGLISH: Language = {
  tag: "en",
  direction: "ltr",
  comma: ", ",
  space: " ",
  messages: {},
};

export function translator({ tag, comma, space, messages }: Language): Translate {
  const word = (value: Value): string | number | Date =>
    typeof value === "object" && !(value instanceof Date) ? translate(value) : value;

  const join = ({ joined, items }: List): string => {
    const words = items.map((item) => String(word(item)));
    if (joined === "spaces") return words.join(space);
    if (joined === "commas") return words.join(comma);
    const type = joined === "and" ? "conjunction" : "disjunction";
    // The English catalogue is British, with no comma before "and".
    return new Intl.ListFormat(tag === "en" ? "en-GB" : tag, { type }).format(words);
  };

  const translate: Translate = (phrase) => {
    if ("items" in phrase) return join(phrase);
    const values = Object.entries(phrase.values).map(([name, value]) => [name, word(value)]);
    return String((messages[phrase.id] ?? phrase.english)(Object.fromEntries(values)));
  };
  return translate;
}

/** For the messages of the package's errors, which are always English. */
export const inEnglish: Translate = /* @__PURE__ */ translator(ENGLISH);

/** The first of `wanted` that `offered` can serve: exactly if it can, else in another variety. */
export function bestMatch<Offer extends { readonly tag: string }>(
  wanted: readonly string[],
  offered: readonly Offer[],
): Offer | undefined {
  const base = (tag: string): string | undefined => tag.toLowerCase().split(/[-_]/)[0];
  const matches = wanted.map(
    (want) =>
      offered.find(({ tag }) => tag.toLowerCase() === want.toLowerCase()) ??
      offered.find(({ tag }) => base(tag) === base(want)),
  );
  return matches.find(Boolean);
}
