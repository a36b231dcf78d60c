// A project outside the checkout that depends on Ninefold.
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { capture } from "../../scripts/shell.js";

/** This machine's PATH, less every folder with a Rust or wasm tool in it. */
const WITHOUT_RUST = process.env.PATH.split(delimiter)
  .filter((folder) => !["cargo", "wasm-pack"].some((tool) => existsSync(join(folder, tool))))
  .join(delimiter);

export class Consumer {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "ninefold-consumer-")));

  constructor() {
    this.write("package.json", '{ "private": true, "type": "module" }');
  }

  write(name: string, text: string) {
    mkdirSync(dirname(join(this.folder, name)), { recursive: true });
    writeFileSync(join(this.folder, name), text);
  }

  run(program: string, args: string[], settings = {}) {
    // What the outer `npm test` exports would point an inner npm back at the checkout.
    const outer = /^npm_(package|lifecycle|config_local_prefix)/;
    const inherited = Object.entries(process.env).filter(([name]) => !outer.test(name));
    const env = { ...Object.fromEntries(inherited), ...settings };
    return capture(program, args, { cwd: this.folder, env });
  }

  runModule(source: string) {
    this.write("main.js", source);
    return this.run(process.execPath, ["main.js"], { PATH: WITHOUT_RUST }).trim();
  }

  /** Packs the build that is under test, and installs it with scripts allowed. */
  installTarball() {
    const packed = this.run("npm", ["pack", "--ignore-scripts", "--silent", resolve(".")]).trim();
    const install = ["install", "--offline", "--no-audit", "--no-fund", `./${packed}`];
    this.run("npm", install, { PATH: WITHOUT_RUST });
    return join(this.folder, packed);
  }

  remove() {
    rmSync(this.folder, { recursive: true, force: true });
  }
}
