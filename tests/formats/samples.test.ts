import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ParseError } from "../../www/formats/index.js";
import { PUBLIC_SETS, readPublicSet, toLine } from "../support/puzzles.js";
import { linesOf, outcomeOf } from "./outcome.js";

type Expected = string[] | null;

/** `puzzles` is null for a refusal, and `mayRefuse` allows one. */
const samples = ["formats", "formats-more"].flatMap((folder) => {
  const read = (name: string): Buffer => readFileSync(`tests/fixtures/${folder}/${name}`);
  const expected: Record<string, Expected | { puzzles: Expected; mayRefuse?: boolean }> =
    JSON.parse(read("expected.json").toString());
  return Object.entries(expected).map(([name, value]) => ({
    name,
    // With a title or other spaces, a JSON, XML or CSV file is broken, and may be refused.
    isStrict: folder === "formats-more" && /\.(?:jsonl?|csv|opensudoku)$/.test(name),
    bytes: read(name),
    ...(value && "puzzles" in value ? value : { puzzles: value }),
  }));
});

describe.each(samples)("$name", ({ bytes, puzzles, mayRefuse, isStrict }) => {
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  const utf16 = (content: string): Buffer => Buffer.from(content, "utf16le");

  test.each<[string, string | Uint8Array]>([
    ["as saved", bytes],
    ["as a string with a BOM", `\ufeff${text}`],
    ["with CR", text.replace(/\r?\n/g, "\r")],
    ["with CRLF", text.replace(/\r?\n/g, "\r\n")],
    ["with no-break spaces", text.replaceAll(" ", "\u00a0")],
    ["in UTF-16LE", utf16(text)],
    ["in UTF-16BE", utf16(text).swap16()],
    ["in UTF-16BE with a BOM", utf16(`\ufeff${text}`).swap16()],
    ["between a title and a remark", `Sunday 14 March 2021, no. 4\n${text}\nTook 12 minutes.`],
  ])("%s", (change, input) => {
    const isExcused = mayRefuse || (isStrict && /title|spaces/.test(change));
    const outcome = outcomeOf(input);
    if (outcome instanceof ParseError) expect(puzzles && !isExcused && outcome.message).toBeFalsy();
    else expect(outcome.map((line) => line.replaceAll(".", "0"))).toEqual(puzzles);
  });
});

test.runIf(PUBLIC_SETS).each(["17clue", "se-rated", "tdoku-tests", "unsolvable", "serg-multi"])(
  "the public set %s",
  (name) => {
    const lines = readPublicSet(name).map(({ grid }) => toLine(grid));
    expect(linesOf(readFileSync(`${PUBLIC_SETS}/${name}.txt`))).toEqual(lines);
  },
);
