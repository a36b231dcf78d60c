// Small folders of made-up files, for the checks and the set-up to work on.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** The folder is removed when the test ends. */
export function scratchFolder(files: Record<string, string> = {}): string {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), "ninefold-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text, { mode: 0o755 });
  }
  return root;
}

/** `files` go under `www/`. */
export function scratchProject(files: Record<string, string>): string {
  const compilerOptions = { strict: true, lib: ["esnext", "dom"], types: [], module: "preserve" };
  return scratchFolder({
    "tsconfig.json": JSON.stringify({ compilerOptions, include: ["www"] }),
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`www/${name}`, text])),
  });
}
