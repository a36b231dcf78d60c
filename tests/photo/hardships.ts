/** Ways to make a picture harder. Each takes a source of chance, to differ from one to the next. */
import { filled, type Pixels, paint, relit } from "./pixels.js";

type Hardship = (picture: Pixels, chance: () => number) => Pixels;

const DESK = 110;

const eitherWay = (chance: () => number): number => (chance() < 0.5 ? -1 : 1);

export function turnedBy(picture: Pixels, angle: number, onto?: Pixels, zoom = 1): Pixels {
  const { width, height } = picture;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const span = (a: number, b: number) => Math.round(Math.abs(a * cos) + Math.abs(b * sin));
  const target = onto ?? filled(span(width, height), span(height, width), DESK);
  return paint(target, picture, (x, y) => {
    const [dx, dy] = [(x - target.width / 2) / zoom, (y - target.height / 2) / zoom];
    return [width / 2 + dx * cos + dy * sin, height / 2 - dx * sin + dy * cos];
  });
}

/** Redraws the picture through a map of places that run from -1 to 1 over it. */
function reshaped(picture: Pixels, origin: (x: number, y: number) => [number, number]): Pixels {
  const [halfWidth, halfHeight] = [picture.width / 2, picture.height / 2];
  return paint(filled(picture.width, picture.height, DESK), picture, (x, y) => {
    const [u, v] = origin(x / halfWidth - 1, y / halfHeight - 1);
    return [(u + 1) * halfWidth, (v + 1) * halfHeight];
  });
}

/** Rows of dashes like text, and ruled boxes like a crossword or a table. */
function clutter(side: number, chance: () => number): Pixels {
  const page = filled(side, side, 200);
  const pixels = new Uint32Array(page.data.buffer);
  const blot = (left: number, top: number, width: number, height: number): void => {
    for (let y = top; y < Math.min(top + height, side); y++) {
      pixels.fill(0xff303030, y * side + left, y * side + Math.min(left + width, side));
    }
  };
  const block = side / 4;
  for (let index = 0; index < 16; index++) {
    const [left, top] = [(index % 4) * block, Math.floor(index / 4) * block];
    const pitch = 24 + Math.floor(chance() * 36);
    const span = Math.floor((block - 10) / pitch) * pitch;
    if (chance() < 0.5) {
      for (let at = 0; at <= span; at += pitch) {
        blot(left + at, top, 2, span);
        blot(left, top + at, span, 2);
      }
    } else {
      for (let y = 0; y < span; y += 18) {
        for (let x = 0; x < span; x += 9) blot(left + x, top + y, Math.floor(chance() * 7), 10);
      }
    }
  }
  return page;
}

export const HARDSHIPS = {
  /** By any angle. */
  turned: (picture, chance) => turnedBy(picture, 2 * Math.PI * chance()),

  /** The far edge is about 60% as long as the near one. */
  tilted(picture, chance) {
    const angle = 2 * Math.PI * chance();
    const [across, down] = [0.25 * Math.cos(angle), 0.25 * Math.sin(angle)];
    return reshaped(picture, (x, y) => {
      const depth = (1 + across * x + down * y) / 1.35;
      return [x / depth, y / depth];
    });
  },

  /** Like a page near a book's spine: lines bow by about half a cell, and crowd to one side. */
  curled(picture, chance) {
    const [bow, crowd] = [0.1 * eitherWay(chance), 0.06 * eitherWay(chance)];
    const phase = chance() - 0.5;
    return reshaped(picture, (x, y) => [
      1.1 * (x + crowd * (x * x - 0.5)),
      1.1 * (y + bow * (Math.cos(2 * x + phase) - 0.5)),
    ]);
  },

  /** 720 pixels long, askew, in the middle of a busy page of 1,600. */
  cluttered(picture, chance) {
    const zoom = 720 / Math.max(picture.width, picture.height);
    return turnedBy(picture, 0.5 * (chance() - 0.5), clutter(1600, chance), zoom);
  },

  /** A hard-edged shadow takes over half the light from one side. */
  shadowed(picture, chance) {
    const slope = 2 * chance() - 1;
    return relit(picture, (value, x, y) => {
      const past = (x - picture.width / 2 + slope * (y - picture.height / 2)) / picture.width;
      return value * (1 - 0.55 * Math.min(1, Math.max(0, 60 * past)));
    });
  },

  /** As if shown on a screen and photographed: askew, with moiré and a patch of glare. */
  "on a screen"(picture, chance) {
    const size = Math.min(picture.width, picture.height);
    const [glareX, glareY] = [chance() * picture.width, chance() * picture.height];
    const beat = (100 + 200 * chance()) / size;
    const lit = relit(picture, (value, x, y) => {
      const moire = 1 + 0.08 * Math.sin(beat * (x + 0.3 * y + (x * y) / (3 * size)));
      const glare = 0.5 * Math.exp(-((x - glareX) ** 2 + (y - glareY) ** 2) / (0.06 * size ** 2));
      return (25 + 0.75 * value) * moire * (1 - glare) + 255 * glare;
    });
    return turnedBy(lit, 0.3 * (chance() - 0.5));
  },
} satisfies Record<string, Hardship>;
