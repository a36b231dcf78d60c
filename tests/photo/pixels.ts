/** Decoding and resampling for the tests' pictures. Nothing here uses the product. */
import sharp from "sharp";

export interface Pixels {
  readonly data: Uint8Array;
  readonly width: number;
  readonly height: number;
}

export type Place = readonly [x: number, y: number];

sharp.concurrency(1);

/** A file, or the bytes of one, as a browser would show it. `longSide` scales it. */
export async function decode(source: string | Buffer, longSide?: number): Promise<Pixels> {
  const image = sharp(source).autoOrient().toColourspace("srgb").ensureAlpha();
  if (longSide) image.resize(longSide, longSide, { fit: "inside" });
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

export function filled(width: number, height: number, grey: number): Pixels {
  const data = new Uint8Array(4 * width * height);
  new Uint32Array(data.buffer).fill(0xff000000 + 0x010101 * grey);
  return { data, width, height };
}

/** Paints `source` over `target`, each of whose pixels comes from where `origin` says. */
export function paint(
  target: Pixels,
  source: Pixels,
  origin: (x: number, y: number) => Place,
): Pixels {
  const { data, width, height } = source;
  for (let y = 0; y < target.height; y++) {
    for (let x = 0; x < target.width; x++) {
      const [u, v] = origin(x, y);
      if (!(u >= 0 && v >= 0 && u < width - 1 && v < height - 1)) continue;
      const [across, down] = [u % 1, v % 1];
      const first = 4 * (Math.floor(v) * width + Math.floor(u));
      for (let channel = 0; channel < 3; channel++) {
        const [top, bottom] = [first + channel, first + channel + 4 * width];
        const above = (data[top] ?? 0) * (1 - across) + (data[top + 4] ?? 0) * across;
        const below = (data[bottom] ?? 0) * (1 - across) + (data[bottom + 4] ?? 0) * across;
        target.data[4 * (y * target.width + x) + channel] = above + (below - above) * down + 0.5;
      }
    }
  }
  return target;
}

/** A copy with each colour value changed by its place. */
export function relit(
  source: Pixels,
  change: (value: number, x: number, y: number) => number,
): Pixels {
  const data = new Uint8ClampedArray(source.data);
  for (let at = 0; at < data.length; at++) {
    const [x, y] = [(at >> 2) % source.width, Math.floor(at / 4 / source.width)];
    if (at % 4 < 3) data[at] = change(data[at] ?? 0, x, y);
  }
  return { ...source, data: new Uint8Array(data.buffer) };
}

/** Numbers from 0 up to 1, the same for each seed. */
export function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x297a2d39;
    return (state >>> 0) / 2 ** 32;
  };
}
