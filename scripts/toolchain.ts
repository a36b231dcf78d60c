/**
 * Finds or installs the Rust and wasm tools, and puts them on this process's PATH. One that is
 * there but too old is passed over for a copy of our own.
 */
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  announce,
  findProgram,
  isAtLeast,
  outputOf,
  programsIn,
  putFirstOnPath,
  run,
  TaskError,
  versionOf,
} from "./shell.js";
import { cachedTool } from "./tool-cache.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** conda-forge's wasm standard library must match its compiler exactly, so both are pinned. */
const CONDA_RUST = "1.96.0";
const OLDEST_RUST = "1.88";
const OLDEST_WASM_PACK = "0.13";
/** Debian 12 and Ubuntu 24.04 have 108, which cannot parse what Rust now writes. */
const OLDEST_WASM_OPT = "121";

export function ensureToolchain(): void {
  ensureLinker();
  ensureRust();
  ensureWasmPack();
  ensureWasmBindgen();
  ensureWasmOpt();
}

export function ensureRustLinters(): void {
  if (outputOf("cargo", ["clippy", "--version"]) && outputOf("cargo", ["fmt", "--version"])) return;
  announce("Installing clippy and rustfmt");
  run("rustup", ["component", "add", "clippy", "rustfmt"], "Install clippy and rustfmt for Rust.");
}

interface Program {
  readonly program: string;
  readonly accepts: (version: string | undefined) => boolean;
}

interface OwnCopy extends Program {
  /** Its name in the cache. */
  readonly name: string;
  /** The folders, inside the install, that hold programs. */
  readonly bins: readonly string[];
  readonly install: (folder: string) => void;
}

function isOnPath({ program, accepts }: Program): boolean {
  const version = versionOf(program);
  if (version && !accepts(version)) announce(`Passing over ${program} ${version} on PATH`);
  return accepts(version);
}

function useOwnCopy({ name, program, accepts, bins, install }: OwnCopy): void {
  const binsOf = (folder: string): string[] => bins.map((bin) => join(folder, bin));
  const works = (folder: string): boolean =>
    programsIn(binsOf(folder), [program]).some((path) => accepts(versionOf(path)));
  putFirstOnPath(...binsOf(cachedTool({ name, works, install })));
}

/** Rust links its build scripts with `cc`, or on Windows finds Visual Studio's linker by itself. */
function ensureLinker(): void {
  if (process.platform === "win32" || versionOf("cc")) return;
  const command =
    process.platform === "darwin" ? "xcode-select --install" : "sudo apt-get install gcc";
  throw new TaskError(`Rust needs a C compiler to link with. Install one, as with \`${command}\`.`);
}

function ensureRust(): void {
  const accepts = (version: string | undefined): boolean => isAtLeast(version, OLDEST_RUST);
  const isRecent = ["rustc", "cargo"].every((program) => isOnPath({ program, accepts }));
  const libraries = outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (isRecent && libraries && existsSync(libraries)) return;
  if (findProgram("micromamba")) {
    const rust = [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`];
    const packages = ["-c", "conda-forge", ...rust, "wasm-pack", "binaryen"];
    useOwnCopy({
      name: `rust-${CONDA_RUST}`,
      program: "rustc",
      accepts,
      bins: process.platform === "win32" ? ["Library/bin", "Scripts", "bin", "."] : ["bin"],
      install: (folder) => run("micromamba", ["create", "-y", "-q", "-p", folder, ...packages]),
    });
  } else if (isRecent && findProgram("rustup")) {
    announce(`Adding the ${WASM_TARGET} target to Rust`);
    run("rustup", ["target", "add", WASM_TARGET]);
  } else {
    throw new TaskError(
      `Ninefold needs Rust ${OLDEST_RUST} or later with the ${WASM_TARGET} target.\n` +
        "Install it from https://rustup.rs (or run `rustup update`), or install micromamba.",
    );
  }
}

/** Debug builds: these tools compile several times faster that way, and still run in a second. */
function ensureCargoTool(name: string, tool: Program, crate: readonly string[]): void {
  if (isOnPath(tool)) return;
  const advice = "This needs a C compiler and linker, such as gcc, and access to crates.io.";
  const args = ["install", ...crate, "--bin", tool.program, "--debug", "--root"];
  const install = (folder: string): void => run("cargo", [...args, folder], advice);
  useOwnCopy({ ...tool, name, bins: ["bin"], install });
}

function ensureWasmPack(): void {
  const accepts = (version: string | undefined): boolean => isAtLeast(version, OLDEST_WASM_PACK);
  ensureCargoTool("wasm-pack", { program: "wasm-pack", accepts }, ["wasm-pack"]);
}

/** The tool reads a private format of the library's, so their versions must be equal. */
function ensureWasmBindgen(): void {
  const lock = readFileSync("Cargo.lock", "utf8");
  const wanted = lock.match(/name = "wasm-bindgen"\s+version = "(.+)"/)?.[1];
  if (!wanted) throw new TaskError("Cargo.lock names no version of wasm-bindgen.");
  const tool: Program = { program: "wasm-bindgen", accepts: (version) => version === wanted };
  ensureCargoTool(`wasm-bindgen-${wanted}`, tool, ["wasm-bindgen-cli", "--version", wanted]);
}

/** Without wasm-opt, wasm-pack would carry on and write a larger, slower module. */
function ensureWasmOpt(): void {
  const tool: Program = {
    program: "wasm-opt",
    accepts: (version) => isAtLeast(version, OLDEST_WASM_OPT),
  };
  if (isOnPath(tool)) return;
  const args = ["install", `binaryen@${OLDEST_WASM_OPT}`, "--no-dry-run", "--no-global"];
  const install = (folder: string): void =>
    run("npm", [...args, "--no-audit", "--prefix", folder], "Install binaryen, for its wasm-opt.");
  useOwnCopy({
    ...tool,
    name: `binaryen-${OLDEST_WASM_OPT}`,
    bins: ["node_modules/.bin"],
    install,
  });
}
