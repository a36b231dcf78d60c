/** Reads a text or some files without holding up the page, and words what is wrong with them. */
import say from "#messages/import";
import { MAX_BYTES, MAX_PUZZLES } from "../../formats/limits.js";
import { describeProblem, hasPlace } from "../../formats/problem.js";
import type { Arrival } from "../host.js";
import type { FileRunner } from "./file-runner.js";
import { type Haul, refusal } from "./haul.js";
import { readPlainFile } from "./plain-file.js";

export const LIMITS = { size: MAX_BYTES / 1e6, count: MAX_PUZZLES };

export function readArrival(
  runner: FileRunner,
  { text, html, files }: Arrival,
  signal: AbortSignal,
): Promise<Haul> {
  // A spreadsheet puts a picture of its cells beside their text, and a file manager a file's name.
  const isFileName = files.some((file) => text.trim().endsWith(file.name));
  const hasText = /\S/.test(text) || /<table/i.test(html);
  return files.length > 0 && (isFileName || !hasText)
    ? readFiles(runner, files, signal)
    : readText(runner, text, html, signal);
}

async function readText(
  runner: FileRunner,
  plain: string,
  html: string,
  signal: AbortSignal,
): Promise<Haul> {
  const {
    problems,
    text = plain,
    ...found
  } = await runner.run("readPaste", [plain, html], { signal });
  const place = problems.find(hasPlace);
  return { ...found, problems: problems.map(describeProblem), files: [], text, place };
}

async function readFiles(
  runner: FileRunner,
  files: readonly File[],
  signal: AbortSignal,
): Promise<Haul> {
  const oversize = files.find(({ size }) => size > MAX_BYTES);
  if (oversize) return refusal(say.fileTooLarge({ ...LIMITS, name: oversize.name }));
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total > MAX_BYTES) return refusal(say.filesTooLarge(LIMITS));

  const [only, second] = files;
  const plain = only && !second && (await readPlainFile(only, signal));
  if (plain) {
    return { ...plain, variants: new Map(), problems: [], files: [{ name: only.name, first: 0 }] };
  }

  const contents: Uint8Array[] = [];
  for (const file of files) {
    const buffer = await file.arrayBuffer().catch(() => undefined);
    signal.throwIfAborted();
    if (!buffer) return refusal(say.unreadable({ name: file.name }));
    contents.push(new Uint8Array(buffer));
  }
  const found = await runner.run("readFiles", [contents], { signal });
  if (!found) return refusal(say.tooMany(LIMITS));
  return {
    ...found,
    files: files.map(({ name }, index) => ({ name, first: found.firsts[index] ?? 0 })),
    problems: found.problems.map(({ file, ...problem }) =>
      say.inFile({ name: files[file]?.name ?? "", cause: describeProblem(problem) }),
    ),
  };
}
