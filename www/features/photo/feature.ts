/** The ways a picture comes in: the camera, the gallery, a paste, a drop, or another app's Share. */
import board from "#messages/board";
import say from "#messages/page";
import play from "#messages/play";
import { make } from "../../board/dom.js";
import { isClassic } from "../../puzzle/rules.js";
import { SHARED_QUERY, type Shared } from "../../worker/sharing.js";
import type { Feature } from "../host.js";
import { lazy } from "../lazy.js";
import type { PageHost } from "../page-host.js";

const loadPanel = lazy(() => import("./panel.js"));

/** Some systems give a HEIC file no type. */
const isPicture = ({ type, name }: File): boolean =>
  type.startsWith("image/") || /\.hei[cf]$/i.test(name);

const isTable = (text: string): boolean =>
  text.includes("\t") || text.trim().split("\n").length > 2;

export const photo: Feature<PageHost> = (host) => {
  const { game } = host;
  const read = (file: File): void =>
    host.attempt(async () => (await host.load(loadPanel)).readPicture(host, file));
  // It is kept, because Safari forgets an input that is collected while the camera is open.
  const picker = make("input", { type: "file", accept: "image/*" });
  picker.addEventListener("change", () => {
    const [file] = picker.files ?? [];
    if (file) read(file);
    picker.value = "";
  });
  /** With `capture` a phone opens its camera. Any other device ignores it. */
  const pick = (capture: boolean) => (): void => {
    // Someone who is copying a variant in would expect the picture to fill it, rules and all.
    if (capture && game.state.mode === "enter" && !isClassic(game.sheet.rules)) {
      game.say({ text: play.classicOnly() });
      return;
    }
    if (capture) picker.setAttribute("capture", "environment");
    else picker.removeAttribute("capture");
    picker.click();
  };

  if (location.search === SHARED_QUERY) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<Shared>) => host.deliver({ ...data, html: "" });
    navigator.serviceWorker?.controller?.postMessage(SHARED_QUERY, [port2]);
    history.replaceState(history.state, "", location.pathname);
  }

  return {
    commands: [
      { id: "photo", label: say.photo(), enter: "second", play: "starts", run: pick(true) },
      { id: "picture", label: say.picture(), enter: "starts", play: "starts", run: pick(false) },
    ],
    // Someone who photographs a puzzle often wants only its answer, which Play keeps in the menu.
    offers: () => {
      const { origin, mode, past } = game.state;
      const isFresh = origin.kind === "photo" && mode === "play" && past.length === 0;
      return isFresh ? [{ label: board.solve(), run: () => host.run("solve") }] : [];
    },
    receive: ({ text, files }) => {
      const file = files.find(isPicture);
      // A spreadsheet puts a picture of its cells beside their text, and there the text is better.
      if (!file || isTable(text)) return false;
      read(file);
      return true;
    },
  };
};
