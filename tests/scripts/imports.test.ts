import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { importFaults } from "../../scripts/imports.js";
import { scratchFolder, scratchProject } from "./scratch.js";

const faultsOf = (files: Record<string, string>) => importFaults(scratchProject(files));

test("imports that run with the layers, or within one, pass", () => {
  const files = {
    "app/main.ts": 'import "../features/index.js"; import "../game/game.js"; import "node:fs";',
    "features/index.ts": 'import("./hint/index.js"); import("./watch/index.js");',
    "features/host.ts": 'import "../game/game.js";',
    "features/hint/index.ts": 'import "../host.js"; import "./views/arrow.js";',
    "features/hint/views/arrow.ts": 'import "../../host.js"; import "#messages/hint";',
    "features/watch/index.ts": 'import "../../worker/job.js?worker";',
    "game/game.ts": 'import "../worker/job.js"; import "../../build/wasm/core.js";',
    "worker/job.ts": 'import "../puzzle/rules.js";',
    "puzzle/rules.ts": "export {};",
  };
  expect(faultsOf(files)).toEqual([]);
});

test.each([
  ['import "../game/a.js";', "puzzle may not import game"],
  ['import type { A } from "../game/a.js";', "puzzle may not import game"],
  ['export * from "../api/a.js";', "puzzle may not import api"],
  ['export const a = import("../features/hint/a.js");', "puzzle may not import features"],
  ['export type A = import("../store/a.js").A;', "puzzle may not import store"],
  ['import css from "../board/a.css?inline";', "puzzle may not import board"],
  ['import say from "#messages/board";', "puzzle may not import i18n"],
])("%s is refused in the last layer", (code, rule) => {
  expect(faultsOf({ "puzzle/a.ts": code })).toEqual([expect.stringContaining(rule)]);
});

test("hosts keep apart, features keep apart, and every folder has a layer", () => {
  const files = {
    "app/a.ts": 'import "../element/a.js";',
    "features/hint/views/a.ts": 'import "../../watch/a.js";',
    "utils/a.ts": "export {};",
  };
  expect(faultsOf(files)).toEqual([
    "www/app/a.ts imports www/element/a.ts: a host may not import another host",
    "www/features/hint/views/a.ts imports www/features/watch/a.ts: a feature may not import another feature",
    "www/utils/a.ts is in no layer: see LAYERS in scripts/imports.ts",
  ]);
});

test("a circle is found through types, lazy imports and a folder's index", () => {
  const files = {
    "game/a.ts": 'import type { B } from "./b.js";',
    "game/b.ts": 'export const c = import("./c");',
    "game/c/index.ts": 'import "../a.js";',
  };
  expect(faultsOf(files)).toEqual([
    "A circle: www/game/a.ts → www/game/b.ts → www/game/c/index.ts → www/game/a.ts",
  ]);
});

test("the headless folders may not use the DOM", () => {
  const folders = ["api", "formats", "game", "i18n", "puzzle"];
  const code = "export const title = [new TextDecoder(), document.title];";
  const root = scratchFolder({
    ...Object.fromEntries(folders.map((folder) => [`www/${folder}/a.ts`, code])),
    "www/board/a.ts": code,
    "node_modules/vite/client.d.ts": "",
    "tsconfig.json": readFileSync("tsconfig.json", "utf8"),
    "tsconfig.headless.json": readFileSync("tsconfig.headless.json", "utf8"),
  });
  const args = ["node_modules/typescript/bin/tsc", "--project", `${root}/tsconfig.headless.json`];
  const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
  const errors = [...stdout.matchAll(/www\/(\w+)\/.*Cannot find name '(\w+)'/g)];
  expect(errors.map(([, folder, name]) => [folder, name])).toEqual(
    folders.map((folder) => [folder, "document"]),
  );
});
