/** A sheet as a picture in a file, or on the clipboard. */
import { make } from "../../board/dom.js";
import { drawSheet, toMarkup } from "../../formats/svg.js";
import type { Sheet } from "../../puzzle/sheet.js";

/** Pixels for each of the drawing's units: enough to print a classic grid 14 cm wide at 300 dpi. */
const SCALE = 3;

export function svgOf(sheet: Sheet): Blob {
  return new Blob([toMarkup(drawSheet(sheet)), "\n"], { type: "image/svg+xml" });
}

export async function pngOf(sheet: Sheet): Promise<Blob> {
  const image = make("img", { src: URL.createObjectURL(svgOf(sheet)) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(image.width * SCALE, image.height * SCALE);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Returns whether the browser allowed it. PNG is the one kind that every clipboard takes. */
export async function copyPicture(sheet: Sheet): Promise<boolean> {
  if (typeof navigator.clipboard?.write !== "function") return false;
  if (typeof ClipboardItem === "undefined") return false;
  // Safari allows the write only during the tap, so it is handed the picture as a promise.
  const item = new ClipboardItem({ "image/png": pngOf(sheet) });
  return navigator.clipboard.write([item]).then(
    () => true,
    () => false,
  );
}
