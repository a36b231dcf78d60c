/** `ninefold/photo`: reads a puzzle from a photo or a screenshot. */
import { type Picture, plainReading, type Reading } from "./photo-reader.js";

export type { Picture, Reading } from "./photo-reader.js";

/**
 * Finds the 9×9 puzzle in a picture and reads it, or gives `undefined` if there is none in view.
 * The work is done on the calling thread, so a page should call this in a worker.
 *
 * Rejects with a `TypeError` or `RangeError` if `data` is not four bytes for each pixel, or if the
 * picture has over 120 megapixels or a side over 32,768.
 */
export async function readPhoto(image: Picture): Promise<Reading | undefined> {
  return plainReading(image);
}
