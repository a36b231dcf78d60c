/** Compiles the wasm builds into `build/wasm/`, in the form that `www/api/` imports. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withoutAnyTrue } from "./instructions.js";
import { announce, outputOf, run, TaskError } from "./shell.js";

const BUILDS = {
  core: ["--features", "small-allocator"],
  tutor: ["--features", "tutor"],
  variants: ["--features", "variants"],
} as const;

export function buildWasm(): void {
  const inputs = fingerprint();
  for (const [name, cargoArgs] of Object.entries(BUILDS)) {
    const folder = join("build", "wasm", name);
    const stamp = join(folder, "inputs.sha256");
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === inputs) continue;
    announce(`Compiling the ${name} wasm`);
    const flags = ["--target", "web", "--release", "--mode", "no-install", "--no-pack"];
    run("wasm-pack", ["--quiet", "build", ...flags, "--out-dir", folder, "--", ...cargoArgs]);
    const module = join(folder, "ninefold_bg.wasm");
    writeFileSync(module, withoutAnyTrue(readFileSync(module)));
    inlineModule(folder);
    writeFileSync(stamp, inputs);
  }
}

/** wasm-pack runs wasm-bindgen and wasm-opt afresh every time, which takes seconds. */
function fingerprint(): string {
  const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
    .map((path) => join("src", path))
    .filter((path) => statSync(path).isFile())
    .sort();
  const hash = createHash("sha256").update(`${outputOf("rustc", ["--version"])}`);
  for (const path of [...sources, "Cargo.toml", "Cargo.lock", ".cargo/config.toml"]) {
    hash.update(path).update(readFileSync(path));
  }
  return hash.update(readFileSync("scripts/wasm.ts")).digest("hex");
}

/**
 * Inlined bytes need no URL, MIME type or `await`. They are written in hex, which gzips smaller
 * than base64 because it keeps repeated bytes aligned.
 */
function inlineModule(folder: string): void {
  const hex = readFileSync(join(folder, "ninefold_bg.wasm"), "hex");
  writeFileSync(join(folder, "hex.js"), `export default "${hex}";\n`);
  writeFileSync(join(folder, "hex.d.ts"), "declare const hex: string;\nexport default hex;\n");

  // A bundler that saw this URL would ship the module a second time, as a file.
  const defaultUrl = "new URL('ninefold_bg.wasm', import.meta.url)";
  const gluePath = join(folder, "ninefold.js");
  const glue = readFileSync(gluePath, "utf8");
  if (!glue.includes(defaultUrl)) throw new TaskError(`${gluePath} no longer has ${defaultUrl}.`);
  writeFileSync(gluePath, glue.replace(defaultUrl, "undefined"));
}
