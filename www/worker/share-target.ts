/**
 * The service worker's part in "Share to Ninefold". The system posts a form, which never reaches
 * the network or a disk: it waits here, in memory, until the page that opens asks for it.
 */
import { SHARE_ACTION, SHARED_QUERY, type Shared } from "./sharing.js";

/** The page's types know nothing of service workers. */
interface FetchEvent extends Event {
  readonly request: Request;
  respondWith(response: Response): void;
  waitUntil(work: Promise<unknown>): void;
}

/** Long enough for a slow phone to start the page. */
const WAIT_MS = 60_000;

let handOver: ((port: MessagePort) => void) | undefined;

addEventListener("fetch", (event) => {
  const fetched = event as FetchEvent;
  const { request } = fetched;
  if (request.method !== "POST" || request.url !== new URL(SHARE_ACTION, location.href).href)
    return;
  const asked = new Promise<MessagePort | undefined>((resolve) => {
    handOver = resolve;
    setTimeout(resolve, WAIT_MS);
  });
  const pass = async (): Promise<void> => {
    const form = await request.formData();
    const files = form.getAll("files").filter((file) => typeof file !== "string");
    const text = ["text", "url"].map((name) => form.get(name) ?? "").join("\n");
    (await asked)?.postMessage({ text, files } satisfies Shared);
  };
  fetched.waitUntil(pass());
  fetched.respondWith(Response.redirect(new URL(`./${SHARED_QUERY}`, location.href), 303));
});

addEventListener("message", ({ data, ports: [port] }) => {
  if (data === SHARED_QUERY && port) handOver?.(port);
});
