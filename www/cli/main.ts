#!/usr/bin/env node
/** The `ninefold` command: hands out the tasks, and writes their reports in order. */
import { version } from "../../package.json";
import { HELP } from "./help.js";
import { type Options, readOptions, UsageError } from "./options.js";
import { plan, totalWork } from "./plan.js";
import { Pool } from "./pool.js";
import { ProgressBar } from "./progress.js";
import type { Report } from "./tasks.js";

const EXIT = { done: 0, badInput: 1, badUsage: 2, improper: 3 } as const;

/** Enough to keep every core busy, and few enough to bound the memory. */
const TASKS_PER_CORE = 3;

/** Resolves once the text has left, so a slow reader slows the work and exiting cuts nothing off. */
function write(stream: NodeJS.WriteStream, data: string | Uint8Array): Promise<unknown> {
  return new Promise((written) => stream.write(data, written));
}

async function run(options: Options): Promise<never> {
  const pool = new Pool(new URL("worker.js", `${import.meta.url}`), options);
  const bar = new ProgressBar(totalWork(options));
  let status: number = EXIT.done;
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    bar.clear();
    // Whoever closed the pipe has all that they wanted.
    if (error.code !== "EPIPE")
      console.error(`ninefold: cannot write the output: ${error.message}`);
    process.exit(error.code === "EPIPE" ? status : EXIT.badInput);
  });

  const publish = async (report: Report, work: number): Promise<void> => {
    if (process.stdout.isTTY || report.remarks.length > 0) bar.clear();
    for (const part of report.output) await write(process.stdout, part);
    for (const remark of report.remarks) await write(process.stderr, `${remark}\n`);
    if (report.hasFault) status = EXIT.badInput;
    else if (report.isImproper && options.unique) status ||= EXIT.improper;
    if (report.hasFault && !options.keepGoing) process.exit(status);
    bar.advance(work, report.count);
  };

  const published: Promise<void>[] = [];
  for await (const { task, work } of plan(options)) {
    const both = Promise.all([pool.run(task), published.at(-1)]);
    published.push(both.then(([report]) => publish(report, work)));
    if (published.length > pool.size * TASKS_PER_CORE) await published.shift();
  }
  await published.at(-1);
  bar.clear();
  process.exit(status);
}

try {
  const options = readOptions(process.argv.slice(2));
  if (typeof options === "string") console.log(options === "help" ? HELP.trimEnd() : version);
  else await run(options);
} catch (error) {
  if (!(error instanceof UsageError)) throw error;
  console.error(`ninefold: ${error.message}\nSee ninefold --help.`);
  process.exitCode = EXIT.badUsage;
}
