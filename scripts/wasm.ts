/** Compiles the wasm builds into `build/wasm/`, in the form that `www/api/` imports. */
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bytesToText } from "../www/api/inlined-bytes.js";
import { withoutAnyTrue } from "./instructions.js";
import { announce, outputOf, run, TaskError } from "./shell.js";

const BUILDS = {
  core: ["--no-default-features", "--features", "small-allocator"],
  tutor: ["--features", "tutor"],
  variants: ["--features", "variants"],
  photo: ["--features", "photo"],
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
    numberImports(folder);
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
  for (const path of [
    ...sources,
    "Cargo.toml",
    "Cargo.lock",
    ".cargo/config.toml",
    "www/api/inlined-bytes.ts",
    "scripts/instructions.ts",
    "scripts/wasm.ts",
  ]) {
    hash.update(path).update(readFileSync(path));
  }
  return hash.digest("hex");
}

/**
 * Each import's name ends in a hash, which does not compress and stands in both the module and its
 * glue. A number of the same length tells the names apart as well, and moves no other byte.
 */
function numberImports(folder: string): void {
  const paths = ["ninefold_bg.wasm", "ninefold.js"].map((name) => join(folder, name));
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(readFileSync(paths[0] ?? "")));
  for (const path of paths) {
    let text = readFileSync(path, "latin1");
    for (const [index, { name }] of imports.entries()) {
      const numbered = name.replace(/(?<=^__wbg_.*_)[\da-f]{16}$/, String(index).padStart(16, "0"));
      text = text.replaceAll(name, numbered);
    }
    writeFileSync(path, text, "latin1");
  }
}

/** Inlined bytes need no URL, MIME type or `await`. */
function inlineModule(folder: string): void {
  const text = bytesToText(readFileSync(join(folder, "ninefold_bg.wasm")));
  writeFileSync(join(folder, "inlined.js"), `export default "${text}";\n`);
  writeFileSync(
    join(folder, "inlined.d.ts"),
    "declare const text: string;\nexport default text;\n",
  );

  // A bundler that saw this URL would ship the module a second time, as a file.
  const defaultUrl = "new URL('ninefold_bg.wasm', import.meta.url)";
  const gluePath = join(folder, "ninefold.js");
  const glue = readFileSync(gluePath, "utf8");
  if (!glue.includes(defaultUrl)) throw new TaskError(`${gluePath} no longer has ${defaultUrl}.`);
  writeFileSync(gluePath, glue.replace(defaultUrl, "undefined"));
}
