/** Runs the tests, a runner for each place that the code runs in. */
import { hasWebKit, NO_WEBKIT } from "./browsers.js";
import { announce, run, runNode } from "./shell.js";

/** The plain command of docs/api.md, whose `pkg/` one of the examples loads. */
export function buildBareCrate(): void {
  announce("wasm-pack build --target web");
  run("wasm-pack", ["--quiet", "build", "--target", "web"]);
}

export function testRust(): void {
  announce("Rust tests");
  run("cargo", ["test", "--all-features"]);
}

export function testNode(): void {
  announce("Tests in Node");
  runNode("node_modules/vitest/vitest.mjs", "run");
}

export function testBrowsers(): void {
  announce("Tests in browsers");
  runNode("node_modules/@playwright/test/cli.js", "test");
  if (!hasWebKit()) announce(NO_WEBKIT);
}
