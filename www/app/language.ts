/** The language that the page is in: the person's choice, or else the browser's. */
import languages from "#messages/languages";
import say from "#messages/page";
import { setAttributes } from "../board/dom.js";
import { lazy } from "../features/lazy.js";
import { withLetters } from "../i18n/letters.js";
import { bestMatch, ENGLISH, inEnglish, type Translate, translator } from "../i18n/translate.js";
import type { SettingsStore } from "../store/settings.js";

const OFFERED = [
  { tag: ENGLISH.tag, load: async () => ({ default: ENGLISH }) },
  ...languages.map(({ tag, load }) => ({ tag, load: lazy(load) })),
];

export class PageLanguage {
  readonly #settings: SettingsStore;
  #translate = inEnglish;
  #tag: string | undefined;

  constructor(settings: SettingsStore) {
    this.#settings = settings;
  }

  /** Words a phrase in whichever language is in force, with digits as the board writes them. */
  readonly t: Translate = (phrase) =>
    this.#translate(this.#settings.current.letters ? withLetters(phrase) : phrase);

  /** Loads the language that is wanted now, and returns whether that changed the page's. */
  async update(): Promise<boolean> {
    const wanted = this.#wanted();
    const language = wanted ? (await wanted.load()).default : ENGLISH;
    if (wanted !== this.#wanted() || language.tag === this.#tag) return false;
    this.#tag = language.tag;
    this.#translate = translator(language);
    setAttributes(document.documentElement, { lang: language.tag, dir: language.direction });
    document.title = this.t(say.title());
    return true;
  }

  #wanted(): (typeof OFFERED)[number] | undefined {
    return bestMatch([this.#settings.current.language, ...navigator.languages], OFFERED);
  }
}
