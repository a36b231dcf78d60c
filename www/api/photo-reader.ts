/** The photo reader in full, for the page's review. It is synchronous, so it belongs in a worker. */
import inlined from "../../build/wasm/photo/inlined.js";
import { type InitOutput, initSync, readPicture } from "../../build/wasm/photo/ninefold.js";
import { checkedCorners, checkedPicture, type Picture, type Point } from "./photo-input.js";
import { startWasm } from "./start-wasm.js";

export { MOST_PIXELS, type Picture, type Point } from "./photo-input.js";

/** In order. Each is reported at most once, as it starts. */
export const STAGES = ["load", "find", "fit", "read", "check"] as const;
export type Stage = (typeof STAGES)[number];
export type OnStage = (stage: Stage) => void;

export interface Reading {
  /** The printed digits, row by row, 0 for none. In a screenshot, all the full-size digits. */
  givens: Uint8Array;
  /** The handwritten digits as they are written, mistakes included. Pencil marks are left out. */
  entries: Uint8Array;
  /** The cells that a person should compare with the picture, in order. */
  doubtful: number[];
  /** The puzzle's top left, top right, bottom right and bottom left, in the picture's pixels. */
  corners: Point[];
}

export interface Review extends Reading {
  /** The grid upright and square, with no margin, following the paper's curve. */
  straightened: { data: Uint8ClampedArray<ArrayBuffer>; width: number; height: number };
  /** Whether the givens have exactly one solution. If not, some cell is doubtful. */
  unique: boolean;
}

interface Facts extends Reading {
  unique: boolean;
  straightened: Uint8Array<ArrayBuffer>;
}

let exports: InitOutput | undefined;

/** Starts the photo wasm if need be. */
export function startReader(): { readonly memory: WebAssembly.Memory } {
  exports ??= startWasm(inlined, initSync);
  return exports;
}

/** Only the reading, or `undefined` if no puzzle is in view. */
export function plainReading(image: Picture, onStage?: OnStage): Reading | undefined {
  const facts = read(image, { straighten: false, onStage });
  if (!facts) return undefined;
  const { givens, entries, doubtful, corners } = facts;
  return { givens, entries, doubtful, corners };
}

/** `undefined` if no puzzle is in view. */
export function reviewPhoto(image: Picture, onStage?: OnStage): Review | undefined {
  const facts = read(image, { straighten: true, onStage });
  return facts && toReview(facts);
}

/** Reads whatever lies within four corners, which may be in any order and a little off. */
export function reviewWithin(image: Picture, corners: readonly Point[], onStage?: OnStage): Review {
  const within = checkedCorners(corners);
  return toReview(read(image, { within, straighten: true, onStage }) as Facts);
}

interface Request {
  readonly within?: Float32Array;
  readonly straighten: boolean;
  readonly onStage: OnStage | undefined;
}

function read(image: Picture, request: Request): Facts | undefined {
  const { within = new Float32Array(), straighten, onStage = () => {} } = request;
  const { data, width, height } = checkedPicture(image);
  onStage("load");
  startReader();
  return readPicture(data, width, height, within, straighten, onStage);
}

function toReview(facts: Facts): Review {
  const data = new Uint8ClampedArray(facts.straightened.buffer);
  const side = Math.sqrt(data.length / 4);
  return { ...facts, straightened: { data, width: side, height: side } };
}
