/** Everything under `www/` that the oldest browsers we name would not run. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readSources } from "../sources.js";
import { scriptFaults } from "./script.js";
import { styleFaults } from "./style.js";

/** It runs in Node alone. */
const COMMAND_LINE = "www/cli/";

export function floorFaults(root: string): string[] {
  const inScripts = readSources(root, (sources) =>
    sources.filter(({ path }) => !path.startsWith(COMMAND_LINE)).flatMap(scriptFaults),
  );
  const inStyles = readdirSync(join(root, "www"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".css"))
    .map((name) => `www/${name.replaceAll("\\", "/")}`)
    .flatMap((path) => styleFaults(path, readFileSync(join(root, path), "utf8")));
  return [...inScripts, ...inStyles];
}
