/** The ways things leave the page: the clipboard, a downloaded file, and a link. */
import say from "#messages/outlets";
import { make } from "../board/dom.js";
import type { Game } from "../game/game.js";

/** Safari may still be asking the person whether to download. */
const KEEP_URL_MS = 60_000;

/** What is said about it lasts as long as `owner`, which is usually a panel's signal. */
export function download(game: Game, content: Blob, name: string, owner?: AbortSignal): void {
  const href = URL.createObjectURL(content);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
  game.say({ text: say.downloading({ name }) }, owner);
}

/** Copies a field's text. Where the browser refuses, leaves it selected for the person to copy. */
export async function copyFrom(
  game: Game,
  field: HTMLInputElement | HTMLTextAreaElement,
  owner?: AbortSignal,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    field.focus();
    field.select();
    // Plain http and most frames have no `clipboard`, but still allow the older command.
    if (!document.execCommand("copy")) return game.say({ text: say.copyRefused() }, owner);
  }
  game.say({ text: say.copied(), tone: "good" }, owner);
}

type Address = Pick<URL, "protocol" | "hostname" | "origin" | "pathname">;

/** Who can follow a link to the page: anyone, this device, or nobody, as it has no web address. */
export type Reach = "web" | "device" | "none";

export function reachOf({ protocol, hostname }: Address = location): Reach {
  if (!/^https?:$/.test(protocol)) return "none";
  return /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/.test(hostname) ? "device" : "web";
}

/**
 * A link to this page. A file's path would give away the names of its owner and their folders, so
 * from a disk it is the fragment alone, which any copy of the page reads when it is pasted.
 */
export function linkTo(fragment: string, page: Address = location): string {
  return reachOf(page) === "none" ? fragment : page.origin + page.pathname + fragment;
}
