/** Ways in which people get their pencil marks, right and wrong. */
import type { Random } from "../support/symmetry.js";
import { bit } from "./checker/marks.js";

type Marker = (legal: number, truth: number, random: Random) => number;

export const MARKERS: Readonly<Record<string, Marker>> = {
  "some false candidates struck out": (legal, truth, random) =>
    legal & (truth | ~(random(4) === 0 ? bit(1 + random(9)) : 0)),
  "some true candidates struck out": (legal, truth, random) =>
    random(5) === 0 ? legal & ~truth & random(512) : legal,
  "random marks": (_legal, _truth, random) => random(512),
  "no marks at all": () => 0,
};
