/** Compiles the catalogue in `www/i18n/en/` into typed modules, imported as `#messages/<topic>`. */
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse, type Token } from "@messageformat/parser";
import { TaskError } from "./shell.js";

const ENGLISH = join("www", "i18n", "en");

type Messages = Readonly<Record<string, string>>;

/** Each topic's messages, by key. */
export function readEnglish(): Map<string, Messages> {
  const read = (file: string): Messages => JSON.parse(readFileSync(join(ENGLISH, file), "utf8"));
  return new Map(readdirSync(ENGLISH).map((file) => [basename(file, ".json"), read(file)]));
}

/** `rewrite` changes every message first, which is how the tests make a pseudo-locale. */
export function buildMessages(
  folder = join("build", "messages"),
  rewrite = (message: string): string => message,
): void {
  mkdirSync(folder, { recursive: true });
  const runtime = relative(folder, join("www", "i18n", "phrase.js")).replaceAll(sep, "/");
  for (const [topic, english] of readEnglish()) {
    const entries = Object.entries(english).map(([key, text]) => [key, rewrite(text)] as const);
    const members = entries.map(([key, text]) => declare(topic, key, text));
    const code = compileModule(new MessageFormat("en"), Object.fromEntries(entries)).replace(
      "export default",
      "const english =",
    );
    update(
      join(folder, `${topic}.js`),
      `import { topic } from "${runtime}";\n${code};\n` +
        `export default /* @__PURE__ */ topic("${topic}", english);\n`,
    );
    update(
      join(folder, `${topic}.d.ts`),
      `import type { Phrase, Value } from "${runtime}";\n` +
        `declare const say: {\n${members.join("")}};\nexport default say;\n`,
    );
  }
}

/** An unchanged file is left alone, since a test may be reading it while another one packs. */
function update(path: string, text: string): void {
  if (!existsSync(path) || readFileSync(path, "utf8") !== text) writeFileSync(path, text);
}

/** The types of a message's arguments, by name. */
export function argumentsOf(message: string): Map<string, "number" | "Date" | "Value"> {
  const types = new Map<string, "number" | "Date" | "Value">();
  const visit = (token: Token): void => {
    if (!("arg" in token)) return;
    const format = token.type === "function" ? token.key : token.type;
    if (["plural", "selectordinal", "number"].includes(format)) types.set(token.arg, "number");
    else if (format === "date") types.set(token.arg, "Date");
    else if (!types.has(token.arg)) types.set(token.arg, "Value");
    if ("cases" in token) for (const { tokens } of token.cases) tokens.forEach(visit);
  };
  parse(message).forEach(visit);
  return types;
}

function declare(topic: string, key: string, message: string): string {
  try {
    const fields = [...argumentsOf(message)].map(([name, type]) => `${name}: ${type}`);
    const values = fields.length > 0 ? `values: Readonly<{ ${fields.join("; ")} }>` : "";
    return `  /** ${message.replaceAll("*/", "* /")} */\n  readonly "${key}": (${values}) => Phrase;\n`;
  } catch (error) {
    throw new TaskError(
      `The message "${key}" in ${join(ENGLISH, topic)}.json is not ICU: ${error}`,
    );
  }
}
