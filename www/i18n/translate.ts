import type { List, Phrase, Template, Value } from "./phrase.js";

export type Translate = (phrase: Phrase) => string;

export interface Language {
  /** The BCP 47 tag that `Intl` joins lists by. */
  readonly tag: string;
  /** By message id. A message that is not here is said in English. */
  readonly messages: Readonly<Record<string, Template>>;
}

/** British, because the catalogue is: it has no comma before "and". */
export const ENGLISH: Language = { tag: "en-GB", messages: {} };

export function translator({ tag, messages }: Language): Translate {
  const word = (value: Value): string | number | Date =>
    typeof value === "object" && !(value instanceof Date) ? translate(value) : value;

  const join = ({ joined, items }: List): string => {
    const words = items.map((item) => String(word(item)));
    if (joined === "spaces") return words.join(" ");
    if (joined === "commas") return words.join(", ");
    const type = joined === "and" ? "conjunction" : "disjunction";
    return new Intl.ListFormat(tag, { type }).format(words);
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
