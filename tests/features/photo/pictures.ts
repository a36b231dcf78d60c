// Picture files that the project draws itself, as a file chooser takes them.
import sharp from "sharp";
import { draw } from "../../photo/drawing.js";
import type { Pixels } from "../../photo/pixels.js";
import { NEWSPAPER, toGrid } from "../../support/puzzles.js";

/** The newspaper puzzle's first blanks in pen. The 2 in column 6 is the player's mistake. */
export const PEN = "..46.2912".padEnd(81, ".");

export async function fileOf({ data, width, height }: Pixels) {
  const buffer = await sharp(data, { raw: { width, height, channels: 4 } })
    .png()
    .toBuffer();
  return { name: "puzzle.png", mimeType: "image/png", buffer };
}

export async function newspaperPicture(pen = "") {
  const entries = pen ? toGrid(pen) : undefined;
  return fileOf(await draw({ givens: toGrid(NEWSPAPER), entries }));
}
