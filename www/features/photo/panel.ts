/** From a picture to a game: reading it, the review, and the corners if the grid was missed. */
import say from "#messages/photo";
import play from "#messages/play";
import type { Point } from "../../api/photo-reader.js";
import { button, make } from "../../board/dom.js";
import type { Panel } from "../../board/panel.js";
import { judge } from "../../game/verdict.js";
import type { Phrase } from "../../i18n/phrase.js";
import { isEmpty } from "../../puzzle/sheet.js";
import PhotoWorker from "../../worker/photo.worker.js?worker";
import { Runner } from "../../worker/runner.js";
import type { Host } from "../host.js";
import { lazy } from "../lazy.js";
import { CornerView } from "./corners.js";
import { decodePicture } from "./decoding.js";
import { type Draft, draftOf } from "./draft.js";
import css from "./photo.css?inline";
import { ReviewView } from "./review.js";

const loadJobs = lazy(() => import("../../worker/photo-jobs.js"));
const reader = new Runner(
  () => new PhotoWorker(),
  async () => (await loadJobs()).photoJobs(),
);

/** A picture and what has been made of it. It lives in memory alone. */
interface Work {
  readonly picture: ImageData;
  readonly straightened: ImageData;
  readonly corners: readonly Point[];
  readonly draft: Draft;
}

function openPanel(host: Host, onKey?: (event: KeyboardEvent) => boolean): Panel {
  host.addStyles(css);
  return host.openPanel({ title: say.title(), name: "photo", keeps: "nothing", onKey });
}

const chooseAnother = ({ t, run }: Host): HTMLElement =>
  button(t(say.another()), () => run("picture"));

export async function readPicture(host: Host, file: File): Promise<void> {
  const waiting = showProgress(host);
  const picture = await decodePicture(file);
  waiting.signal.throwIfAborted();
  if (picture) return review(host, waiting, picture);
  const isHeic = /hei[cf]$/i.test(file.type || file.name);
  const { name } = file;
  const cause = make(
    "p",
    { role: "alert" },
    host.t((isHeic ? say.heic : say.undecodable)({ name })),
  );
  openPanel(host).body.append(cause, make("div", { class: "buttons" }, chooseAnother(host)));
}

function showProgress(host: Host): Panel & { readonly progress: HTMLProgressElement } {
  const { t } = host;
  const panel = openPanel(host);
  const progress = make("progress", { "aria-label": t(say.reading()) });
  const cancel = make("div", { class: "buttons" }, button(t(play.cancel()), panel.close));
  panel.body.append(
    make("p", {}, t(say.reading())),
    progress,
    cancel,
    make("p", { class: "aside" }, t(say.private())),
  );
  return { ...panel, progress };
}

async function review(
  host: Host,
  { signal, progress, close }: ReturnType<typeof showProgress>,
  picture: ImageData,
  within?: readonly Point[],
): Promise<void> {
  const onProgress = (fraction: number): void => {
    progress.value = fraction;
  };
  const found = await reader
    .run("review", [picture, within], { signal, onProgress })
    .catch((error: unknown) => {
      close();
      throw error;
    });
  if (!found) return askForCorners(host, picture, undefined, say.notFound());
  const { data, width, height } = found.straightened;
  const straightened = new ImageData(data, width, height);
  showReview(host, { picture, straightened, corners: found.corners, draft: draftOf(found) });
}

function showReview(host: Host, work: Work): void {
  const { t } = host;
  const view = new ReviewView(t, work.straightened, work.draft);
  const { bar, body, signal } = openPanel(host, (event) => view.takeKey(event));
  const use = (): void => {
    const { sheet } = view.draft;
    // Givens that are not yet a puzzle stay open to correction, and get the page's diagnosis.
    const isProper = judge(sheet).solutions === "one";
    const hasPen = !isEmpty(sheet.entries);
    const notice = isProper && hasPen ? { text: say.opened(), isAboutGrid: true } : undefined;
    host.open({ sheet, mode: isProper ? "play" : "enter", origin: { kind: "photo" } }, { notice });
  };
  const adjust = (): void =>
    askForCorners(host, work.picture, { ...work, draft: view.draft }, say.dragCorners());
  bar.append(button(t(say.corners()), adjust), button(t(say.use()), use, { class: "primary" }));
  body.append(...view.parts);
  view.focus();
  offerReturn(host, signal, () => showReview(host, { ...work, draft: view.draft }));
}

function askForCorners(
  host: Host,
  picture: ImageData,
  work: Work | undefined,
  advice: Phrase,
): void {
  const { t } = host;
  const view = new CornerView(t, picture, work?.corners);
  const { bar, body, signal } = openPanel(host, (event) => view.takeKey(event));
  const read = (): void =>
    host.attempt(() => review(host, showProgress(host), picture, view.corners));
  const back = (): void =>
    work ? showReview(host, work) : askForCorners(host, picture, work, advice);
  const others = make(
    "div",
    { class: "buttons" },
    work ? button(t(play.cancel()), back) : "",
    chooseAnother(host),
  );
  bar.append(button(t(say.read()), read, { class: "primary" }));
  body.append(make("p", { role: "alert" }, t(advice)), view.element, others);
  offerReturn(host, signal, back);
}

/**
 * A photo just taken is in no gallery, so closing its panel must not be the end of it. Opening
 * another panel or game takes this notice away again.
 */
function offerReturn({ game }: Host, signal: AbortSignal, run: () => void): void {
  const offers = [{ label: say.goBack(), run }];
  signal.addEventListener("abort", () => game.say({ text: say.unused(), offers }));
}
