/** A share of the work, and doing it. The same code runs in a worker and on the main thread. */
import type { Puzzle } from "../api/variants.js";
import { geometryOf } from "../puzzle/geometry.js";
import { toLine } from "../puzzle/line.js";
import { CLASSIC } from "../puzzle/rules.js";
import { answer, generated, isOneLine, puzzleFacts } from "./answers.js";
import { type Batch, batchesOf, type Fault, puzzleAt } from "./batch.js";
import type { Options } from "./options.js";
import type { Piece } from "./pieces.js";
import { solveLines } from "./solve-lines.js";

export type Task =
  | { readonly file: string; readonly piece: Piece }
  | { readonly file: string; readonly batch: Batch }
  | { readonly file: string; readonly picture: Uint8Array }
  | { readonly seeds: readonly number[] };

export interface Report {
  readonly output: (string | Uint8Array)[];
  /** Lines for standard error. */
  readonly remarks: string[];
  count: number;
  hasFault: boolean;
  isImproper: boolean;
}

/** Without `--keep-going`, a report ends at its first fault. */
export async function perform(task: Task, options: Options): Promise<Report> {
  const report: Report = { output: [], remarks: [], count: 0, hasFault: false, isImproper: false };
  const file = "file" in task ? task.file : undefined;
  const write = (text: string, facts: object): void => {
    const end = options.json || isOneLine(options.format) ? "\n" : "\n\n";
    report.output.push((options.json ? JSON.stringify({ file, ...facts }) : text) + end);
    report.count++;
  };
  const fail = ({ line, column, message }: Fault): void => {
    report.remarks.push(
      `${[file ?? "ninefold", line, column].filter(Boolean).join(":")}: ${message}`,
    );
    report.hasFault = true;
    if (options.keepGoing) write("error", { line, column, error: message });
  };
  const hasStopped = (): boolean => report.hasFault && !options.keepGoing;
  const tell = async (
    find: () => Puzzle | Promise<Puzzle>,
    more: () => object,
    line?: number,
  ): Promise<void> => {
    try {
      const puzzle = await find();
      const { text, facts, isImproper } = await answer(puzzle, options);
      write(text, options.json ? { line, ...puzzleFacts(puzzle), ...facts, ...more() } : {});
      report.isImproper ||= Boolean(isImproper);
    } catch (error) {
      fail({ line, message: (error as Error).message });
    }
  };

  if ("seeds" in task) {
    for (const seed of task.seeds) {
      if (!hasStopped())
        await tell(
          () => generated(seed, options),
          () => ({ seed, level: options.level }),
        );
    }
  } else if ("picture" in task) {
    let facts = {};
    const read = async (): Promise<Puzzle> => {
      const { givens, entries, doubtful, corners } = await (
        await import("./picture.js")
      ).readPicture(task.picture);
      const places = doubtful.map((cell) => geometryOf(CLASSIC).placeOf(cell));
      const names = places.map(({ row, column }) => `r${row}c${column}`).join(" ");
      if (names) report.remarks.push(`${file}: Compare these cells with the picture: ${names}`);
      facts = { entries: toLine(entries), doubtful, corners };
      return { rules: CLASSIC, givens };
    };
    await tell(read, () => facts);
  } else {
    const isPlainSolve = options.command === "solve" && options.format === "line" && !options.json;
    for (const batch of "batch" in task
      ? [task.batch]
      : batchesOf(task.piece, Number.POSITIVE_INFINITY)) {
      if (hasStopped()) break;
      if ("message" in batch) fail(batch);
      else if (isPlainSolve && batch.variants.size === 0) {
        const { output, isImproper } = solveLines(batch.grids, options.unique);
        report.output.push(output);
        report.count += batch.lines.length;
        report.isImproper ||= isImproper;
      } else {
        for (const [index, line] of batch.lines.entries()) {
          if (!hasStopped())
            await tell(
              () => puzzleAt(batch, index),
              () => ({}),
              line,
            );
        }
      }
    }
  }
  const isText = report.output.every((part) => typeof part === "string");
  return isText ? { ...report, output: [report.output.join("")] } : report;
}
