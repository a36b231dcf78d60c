/** Turns the command's inputs into tasks, as fast as they are asked for and no faster. */
import { createReadStream, statSync } from "node:fs";
import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { type Batch, batchesOf } from "./batch.js";
import type { Options } from "./options.js";
import { piecesOf } from "./pieces.js";
import type { Task } from "./tasks.js";

export interface Planned {
  readonly task: Task;
  /** Its share of `totalWork`. */
  readonly work: number;
}

/** Few enough that slow puzzles spread over the cores, and that progress shows. */
const SLOW_RUN = 16;
/** Past this, a piece is the solver's everyday work, and is read where it is solved. */
const LONG_PIECE_BYTES = 200_000;

const END_KEYS = process.platform === "win32" ? "Ctrl+Z and Enter" : "Ctrl+D";
const WAITING = `ninefold: reading standard input. End it with ${END_KEYS}.`;

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "Permission to read it is denied.",
};

/** Puzzles to make, or bytes to read. `undefined` for standard input, whose length is unknown. */
export function totalWork({ command, count, files }: Options): number | undefined {
  if (command === "generate") return count;
  try {
    return files.includes("-")
      ? undefined
      : files.reduce((sum, file) => sum + statSync(file).size, 0);
  } catch {
    return undefined;
  }
}

export async function* plan(options: Options): AsyncGenerator<Planned> {
  if (options.command === "generate") {
    for (let made = 0; made < options.count; made++) {
      yield { task: { seeds: [(options.seed + made) % 2 ** 32] }, work: 1 };
    }
    return;
  }
  for (const path of options.files) {
    const file = path === "-" ? "stdin" : path;
    if (path === "-" && process.stdin.isTTY) console.error(WAITING);
    try {
      yield* planInput(
        file,
        path === "-" ? process.stdin : createReadStream(path, { highWaterMark: 1 << 19 }),
        options,
      );
    } catch (error) {
      yield { task: { file, batch: { message: whyUnread(path, error) } }, work: 0 };
    }
  }
}

function whyUnread(path: string, error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const advice = /^[\d.]{16,}$/.test(path) ? " Give a puzzle itself on standard input." : "";
  return (REASONS[code] ?? message) + advice;
}

async function* planInput(
  file: string,
  stream: Readable,
  { command, keepGoing }: Options,
): AsyncGenerator<Planned> {
  if (command === "read") {
    const picture = await buffer(stream);
    yield { task: { file, picture }, work: picture.length };
    return;
  }
  const isSlow = command === "rate" || command === "hint";
  for await (const piece of piecesOf(stream)) {
    const isList =
      piece.size > LONG_PIECE_BYTES &&
      /^[\d.]{81}/m.test(Buffer.from(piece.bytes.subarray(0, 999)).toString());
    if (isList && !isSlow) {
      yield { task: { file, piece }, work: piece.size };
      continue;
    }
    const batches: Batch[] = [];
    for (const batch of batchesOf(piece, SLOW_RUN)) {
      batches.push(batch);
      if ("message" in batch && !keepGoing) break;
    }
    for (const batch of batches) yield { task: { file, batch }, work: piece.size / batches.length };
  }
}
