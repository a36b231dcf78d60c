/** Builds the core wasm of the first release from this repository's history. */
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Glue from "../../build/wasm/core/ninefold.js";
import { announce, run } from "../../scripts/shell.js";

export const RELEASE = "a186ac8";

export type Release = Pick<typeof Glue, "solveMany" | "countSolutions" | "countGuesses">;

const FOLDER = `target/release-${RELEASE}`;
const GLUE = `${FOLDER}/pkg/ninefold.js`;

/** With that release's own flags, and today's compiler, so that only the source differs. */
function build(): void {
  announce(`Compiling ${RELEASE}`);
  mkdirSync(FOLDER, { recursive: true });
  const paths = ["src", ".cargo", "Cargo.toml", "Cargo.lock", "README.md"];
  const restore = ["--work-tree", FOLDER, "restore", "--source", RELEASE, "--", ...paths];
  run("git", restore, "This needs the whole history: try `git fetch --unshallow`.");
  const flags = ["--target", "web", "--release", "--mode", "no-install"];
  run("wasm-pack", ["--quiet", "build", ...flags, FOLDER, "--", "--features", "small-allocator"]);
}

export async function startRelease(): Promise<Release> {
  if (!existsSync(`${FOLDER}/pkg/package.json`)) build();
  const glue: typeof Glue = await import(pathToFileURL(resolve(GLUE)).href);
  glue.initSync({ module: readFileSync(`${FOLDER}/pkg/ninefold_bg.wasm`) });
  return glue;
}
