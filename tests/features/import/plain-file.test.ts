import { expect, test } from "vitest";
import { readPlainFile } from "../../../www/features/import/plain-file.js";
import { INKALA, NEWSPAPER, toGrid } from "../../support/puzzles.js";

/** Enough for two pieces. */
const PAIRS = 14_000;
const LIST = `${NEWSPAPER}\r\n${INKALA}\r\n\r\n`.repeat(PAIRS);

const read = (text: string, signal = new AbortController().signal) =>
  readPlainFile(new Blob([text]), signal);

test("no puzzle or line is lost between pieces", async () => {
  const { grids, lines } = await read(`\ufeff# A list\r\n${LIST}${INKALA}`);
  const expected = Array.from({ length: PAIRS }, (_, pair) => [3 * pair + 2, 3 * pair + 3]);
  expect(lines.join()).toBe([...expected, 3 * PAIRS + 2].join());
  const pair = toGrid(NEWSPAPER + INKALA);
  expect(Buffer.concat([...Array(PAIRS).fill(pair), toGrid(INKALA)]).equals(grids)).toBe(true);
});

test.each([
  ["nothing", ""],
  ["a bad line in a later piece", LIST + INKALA.slice(1)],
  ["no line feed to cut at", LIST.replaceAll("\n", "")],
])("a file with %s is left to the full reader", async (_, text) => {
  expect(await read(text)).toBeUndefined();
});

test("it can be cancelled", async () => {
  const reading = new AbortController();
  const list = read(LIST, reading.signal);
  reading.abort();
  await expect(list).rejects.toBe(reading.signal.reason);
});
