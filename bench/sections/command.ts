/** `ninefold solve` on a long file, from start to exit, beside `solveMany` on the same puzzles. */
import { spawnSync } from "node:child_process";
import { appendFileSync, closeSync, mkdtempSync, openSync, rmSync } from "node:fs";
import { devNull, tmpdir } from "node:os";
import { join } from "node:path";
import { toLine } from "../../tests/support/puzzles.js";
import { solveMany } from "../../www/api/core.js";
import { permutedSet } from "../speed/sets.js";
import { percentile, printTable } from "../table.js";

const MILLION = 1_000_000;

/** Prints the most memory that the process held, in KB, as it exits. */
const REPORT_MEMORY = `data:text/javascript,
  import { isMainThread } from "node:worker_threads";
  if (isMainThread) process.on("exit", () => console.error(process.resourceUsage().maxRSS));`;

function timed<Result>(work: () => Result): [Result, number] {
  const start = performance.now();
  return [work(), performance.now() - start];
}

/** `--ten-million` adds a file ten times as long. */
export default function command(flags: readonly string[]): void {
  const grids = permutedSet("17clue", MILLION);
  const lines = Array.from({ length: MILLION }, (_, at) =>
    toLine(grids.subarray(at * 81, at * 81 + 81)),
  );
  const text = Buffer.from(`${lines.join("\n")}\n`);
  const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
  const [path, sink] = [join(folder, "puzzles.txt"), openSync(devNull, "w")];
  const args = [
    "--max-old-space-size=128",
    "--import",
    REPORT_MEMORY,
    "dist/lib/cli/ninefold.js",
    "solve",
    path,
  ];

  // In tenths, each at its best of three, so that warming up does not flatter the command.
  const tenths = Array.from({ length: 10 }, (_, at) =>
    grids.subarray((at * grids.length) / 10, ((at + 1) * grids.length) / 10),
  );
  const best = (part: Uint8Array): number =>
    Math.min(...[1, 2, 3].map(() => timed(() => solveMany(part))[1]));
  const bare = tenths.reduce((sum, part) => sum + best(part), 0);
  const round = (millions: number): number[] => {
    const [{ status, stderr }, whole] = timed(() =>
      spawnSync(process.execPath, args, { stdio: ["ignore", sink, "pipe"] }),
    );
    if (status !== 0) throw new Error(`The command failed: ${stderr}`);
    return [whole / 1000, whole / (bare * millions), Number(String(stderr)) / 1000];
  };
  try {
    let written = 0;
    const rows = (flags.includes("--ten-million") ? [1, 10] : [1]).map((millions) => {
      for (; written < millions; written++) appendFileSync(path, text);
      const runs = Array.from({ length: millions === 1 ? 3 : 1 }, () => round(millions));
      const median = (column: number): number =>
        percentile(
          runs.map((run) => run[column] ?? 0),
          0.5,
        );
      return [
        (millions * MILLION).toLocaleString("en"),
        median(0).toFixed(1),
        median(1).toFixed(2),
        median(2).toFixed(0),
      ];
    });
    printTable(["Puzzles", "Seconds", "Ratio to solveMany", "Peak memory, MB"], rows);
  } finally {
    closeSync(sink);
    rmSync(folder, { recursive: true });
  }
}
