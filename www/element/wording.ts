/** The element's `wording`: a site's own sentences, in place of the catalogue's. */
import say from "#messages/board";
import type { Message, Template } from "../i18n/phrase.js";
import type { Language } from "../i18n/translate.js";

/** Every sentence and label, with its `{names}` still to be filled in. */
export type BoardWording = Readonly<Record<WordingKey, string>>;

/** Spelled out, because the package's types cannot refer to the catalogue. */
type WordingKey =
  | "grid"
  | "cellBlank"
  | "cellGiven"
  | "cellEntry"
  | "cellAnswer"
  | "cellMarks"
  | "cellClash"
  | "keypad"
  | "blank"
  | "pencil"
  | "erase"
  | "solve"
  | "clear"
  | "undo"
  | "empty"
  | "unique"
  | "several"
  | "none"
  | "clash"
  | "entryClash"
  | "row"
  | "column"
  | "box"
  | "playing"
  | "playingSeveral"
  | "finished"
  | "complete"
  | "completeOneOfMany"
  | "solved"
  | "solvedOneOfMany"
  | "corrected"
  | "microseconds"
  | "milliseconds"
  | "badCharacter"
  | "badLength"
  | "badSpacing"
  | "badRow"
  | "wasmBlocked"
  | "noSimd"
  | "noWasm";

/** Fills each `{name}` with itself. The `board` topic has no plurals in English, so that works. */
const OWN_NAMES = new Proxy({}, { get: (_, name) => `{${String(name)}}` });

export function englishWording(): BoardWording {
  const makers: Readonly<Record<WordingKey, (values: never) => unknown>> = say;
  const sentence = (make: (values: never) => unknown): string =>
    (make({} as never) as Message).english(OWN_NAMES);
  const entries = Object.entries(makers).map(([key, make]) => [key, sentence(make)]);
  return Object.fromEntries(entries);
}

/** A site's sentences are not ICU: only `{name}` means anything in them. */
export function withWording(language: Language, wording: Partial<BoardWording>): Language {
  const template =
    (sentence: string): Template =>
    (values) =>
      sentence.replace(/\{(\w+)\}/g, (whole, name: string) => String(values[name] ?? whole));
  const own = Object.entries(wording).map(([key, text]) => [`board.${key}`, template(text)]);
  return { ...language, messages: { ...language.messages, ...Object.fromEntries(own) } };
}
