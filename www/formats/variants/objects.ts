/** A puzzle as the JSON of the package's own `Puzzle`: an object with `rules` and `givens`. */
import { createScanner, parse } from "jsonc-parser";
import { BAD_RULES, type Find } from "./notation.js";

const LONGEST = 100_000;

export function* jsonObjects(text: string): Generator<Find> {
  if (!/"rules"\s*:\s*\{/.test(text)) return;
  const scanner = createScanner(text, true);
  const open: { at: number; hasRules?: boolean }[] = [];
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const [at, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    const object = text[at] === "}" ? open.pop() : open.at(-1);
    if (text[at] === "{") open.push({ at });
    else if (object && /^"rules"\s*:\s*\{/.test(text.slice(at, end + 20))) object.hasRules = true;
    else if (text[at] === "}" && object?.hasRules) {
      const isShort = end - object.at < LONGEST;
      yield { at: object.at, end, reading: isShort ? read(text.slice(object.at, end)) : BAD_RULES };
    }
  }
  const cut = open.find(({ hasRules }) => hasRules);
  if (cut) yield { at: cut.at, end: text.length, reading: BAD_RULES };
}

function read(json: string): Find["reading"] {
  try {
    const errors: never[] = [];
    const { rules, givens } = parse(json, errors, { allowTrailingComma: true });
    // `JSON.stringify` writes a `Uint8Array` as an object, and a string has a cell in each character.
    const cells = Object.values(givens).flat();
    const values = cells.map((cell) => (cell === "." ? 0 : Number(cell)));
    return errors.length > 0 ? BAD_RULES : { rules, givens: values };
  } catch {
    return BAD_RULES;
  }
}
