// Browsers that speak only classic WebDriver. Its client libraries need a later Node than we do.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import { floorFirefox } from "../../../scripts/browsers.js";
import { serve } from "../../../scripts/serve.js";
import { type Driver, EDIT_KEYS, WINDOW } from "./driver.js";

const CONTROL = "\uE009";

export async function startWebKit(): Promise<Driver> {
  // Xvfb picks a free display, and writes its number once it is ready.
  const screen = `${WINDOW.width}x${WINDOW.height}x24`;
  const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [display] = await once(xvfb.stdout, "data");
  const env = { ...process.env, DISPLAY: `:${Number(display)}`, GDK_BACKEND: "x11" };
  return start("WebKitWebDriver", {}, env, [xvfb]);
}

export function startFloorFirefox(): Promise<Driver> {
  const { firefox, geckodriver } = floorFirefox();
  return start(geckodriver, { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } });
}

async function start(
  program: string,
  capabilities: object,
  env = process.env,
  others: ChildProcess[] = [],
): Promise<Driver> {
  const { url, server } = await serve(() => {});
  await once(server.close(), "close");
  const driver = spawn(program, [`--port=${new URL(url).port}`], { env, stdio: "ignore" });
  const stop = () => [driver, ...others].map((child) => child.kill());
  process.once("exit", stop);

  async function send(method: string, path: string, body?: object) {
    const headers = { "content-type": "application/json" };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${program}, ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send("GET", "status")).toPass({ timeout: 60_000 });
  const { sessionId } = await send("POST", "session", {
    capabilities: { alwaysMatch: capabilities },
  });
  const post = (path: string, body: object) => send("POST", `session/${sessionId}/${path}`, body);
  const act = (type: string, actions: object[]) =>
    post("actions", { actions: [{ type, id: type, actions }] });
  const held = (value: string, ...during: object[]) => [
    { type: "keyDown", value },
    ...during,
    { type: "keyUp", value },
  ];
  await post("window/rect", WINDOW);
  return {
    open: (url) => post("url", { url }),
    reload: () => post("refresh", {}),
    evaluate: (expression) => post("execute/sync", { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    type: (text) =>
      act(
        "key",
        [...text].flatMap((key) => held(key)),
      ),
    edit: (command) => act("key", held(CONTROL, ...held(EDIT_KEYS[command]))),
    close: () => send("DELETE", `session/${sessionId}`).finally(stop),
  };
}
