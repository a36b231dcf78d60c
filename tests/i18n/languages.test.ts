import { parse } from "@messageformat/parser";
import { describe, expect, test } from "vitest";
import languages from "#messages/languages";
import say from "#messages/play";
import { argumentsOf, readEnglish, readTranslations } from "../../scripts/messages.js";
import { bestMatch, inEnglish, translator } from "../../www/i18n/translate.js";

const flat = (topics) =>
  new Map<string, string>(
    topics.flatMap(([topic, texts]) =>
      Object.entries(texts).map(([key, text]) => [`${topic}.${key}`, text]),
    ),
  );
const ENGLISH = flat([...readEnglish()]);
const TRANSLATIONS = readTranslations();

/** Every plural and select in a message, however deep. */
function branchesOf(tokens) {
  return tokens.flatMap((token) =>
    token.cases ? [token, ...token.cases.flatMap((branch) => branchesOf(branch.tokens))] : [],
  );
}

const casesOf = (message: string, name: string) =>
  branchesOf(parse(message))
    .filter(({ type, arg }) => type === "select" && arg === name)
    .flatMap(({ cases }) => cases.map(({ key }) => key));

/** What is wrong with a translation of one message. */
function faultsIn(tag: string, english: string, text: string): string[] {
  const [wanted, used] = [english, text].map((message) => [...argumentsOf(message).keys()].sort());
  const faults = wanted.join() === used.join() ? [] : [`has {${used}}, not {${wanted}}`];
  // Which digits take which article is each language's own affair.
  for (const name of wanted.filter((name) => name !== "digit")) {
    const [known, own] = [casesOf(english, name), casesOf(text, name)];
    const odd = [
      ...known.filter((key) => !own.includes(key)),
      ...own.filter((key) => !known.includes(key)),
    ];
    if (known.length > 0 && odd.length > 0) faults.push(`{${name}} differs in the cases ${odd}`);
  }
  const rules = new Intl.PluralRules(tag);
  const forms: string[] = rules.resolvedOptions().pluralCategories;
  for (const { arg, cases } of branchesOf(parse(text)).filter(({ type }) => type === "plural")) {
    const keys = cases.map(({ key }) => key);
    const counts = Array.from({ length: 200 }, (_, count) => count);
    const lacking = counts
      .filter((count) => !keys.includes(`=${count}`))
      .map((count) => rules.select(count));
    const missing = [...new Set([...lacking, "other"])].filter((form) => !keys.includes(form));
    const foreign = keys.filter((key) => !key.startsWith("=") && !forms.includes(key));
    if (missing.length > 0) faults.push(`{${arg}} lacks the plural forms ${missing}`);
    if (foreign.length > 0)
      faults.push(`{${arg}} has the plural forms ${foreign}, which ${tag} lacks`);
  }
  return faults;
}

test.each([
  ["de", "{a} {b}", "{a}", "not {a,b}"],
  ["de", "{way, select, up {up} other {down}}", "{way, select, other {unten}}", "cases up"],
  ["ru", "{n, plural, one {#} other {#}}", "{n, plural, one {#} other {#}}", "many,few"],
  ["ja", "{n, plural, one {#} other {#}}", "{n, plural, one {#} other {#}}", "which ja lacks"],
])("in %s, %s as %s is a fault", (tag, english, text, fault) => {
  expect(faultsIn(tag, english, text).join()).toContain(fault);
});

describe.each(TRANSLATIONS)("$tag", ({ tag, messages, glossary }) => {
  const own = flat(Object.entries(messages));

  test("has English's keys and placeholders, and its own plural forms", () => {
    const faults = [...ENGLISH].flatMap(([id, english]) => {
      const text = own.get(id);
      return (text ? faultsIn(tag, english, text) : ["is missing"]).map(
        (fault) => `${id} ${fault}`,
      );
    });
    const spare = [...own.keys()]
      .filter((id) => !ENGLISH.has(id))
      .map((id) => `${id} is not in English`);
    expect([...faults, ...spare]).toEqual([]);
  });

  test("names each technique as its glossary does", () => {
    const terms = new Map(
      Object.entries(glossary).map(([term, word]) => [term.toLowerCase(), word]),
    );
    const names = [...ENGLISH].filter(([id]) => /techniques\.(?!.*-idea$)/.test(id));
    expect(names.map(([id]) => own.get(id))).toEqual(
      names.map(([, english]) => terms.get(english.toLowerCase())),
    );
  });

  test("has a glossary, and loads", async () => {
    expect(Object.keys(glossary)).toEqual(
      expect.arrayContaining([
        "cell",
        "box",
        "given",
        "candidate",
        "naked single",
        "hidden single",
      ]),
    );
    const { default: language } = await languages.find((offer) => offer.tag === tag).load();
    const phrase = say.wrong({ count: 23, row: 1, column: 1 });
    expect(translator(language)(phrase)).toContain("23");
    expect(translator(language)(phrase)).not.toBe(inEnglish(phrase));
  });
});

test("the first wanted language that is offered wins, in any variety", () => {
  const offered = ["en", "pt-BR", "pt-PT", "zh-Hans"].map((tag) => ({ tag }));
  const best = (...wanted) => bestMatch(wanted, offered)?.tag;
  expect([best("nl", "pt", "en"), best("PT-pt"), best("auto", "zh-CN"), best("nl")]).toEqual([
    "pt-BR",
    "pt-PT",
    "zh-Hans",
    undefined,
  ]);
});
