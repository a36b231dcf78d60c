/** The labelled pictures, which are not ours to commit, and how a reading of one is marked. */
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { toGrid } from "../support/puzzles.js";

/** Their folder. Tests skip them without it. */
export const PHOTOS: string | undefined = process.env.NINEFOLD_PHOTOS || undefined;

export type Kind = "photo" | "screenshot" | "handwritten" | "none";

export interface Labelled {
  readonly name: string;
  readonly path: string;
  readonly kind: Kind;
  readonly givens: Uint8Array;
  readonly entries: Uint8Array;
  /** Never looked at while the reader is tuned. */
  readonly isHeldOut: boolean;
}

interface Label {
  readonly kind: Kind;
  readonly givens?: string;
  readonly entries?: string;
}

export function labelledPictures(): Labelled[] {
  const folder = PHOTOS ?? "../shared/photos";
  const list = join(folder, "expected.json");
  if (!existsSync(list)) {
    throw new Error(`${list} is missing. Set NINEFOLD_PHOTOS to the folder of labelled pictures.`);
  }
  const labels: Record<string, Label> = JSON.parse(readFileSync(list, "utf8"));
  const blank = "0".repeat(81);
  return Object.entries(labels).map(([name, { kind, givens, entries }]) => ({
    name,
    path: join(folder, name),
    kind,
    givens: toGrid(givens || blank),
    entries: toGrid(entries || blank),
    isHeldOut: isHeldOut(givens || name),
  }));
}

/** A third, by a hash of the givens, so that all pictures of one puzzle fall on one side. */
function isHeldOut(key: string): boolean {
  return createHash("sha256").update(key).digest().readUInt8(0) % 3 === 0;
}

interface Digits {
  readonly givens: Uint8Array;
  readonly entries: Uint8Array;
}

export interface Mark {
  /** Every cell is right, or a picture of no puzzle gave no reading. */
  readonly isRight: boolean;
  readonly hasRightGivens: boolean;
  /** It gave a reading, with no cell in doubt. */
  readonly isSure: boolean;
  readonly wrongCells: readonly number[];
  readonly wrongAndSureCells: readonly number[];
}

export function mark(
  truth: Digits & { readonly kind?: Kind },
  reading: (Digits & { readonly doubtful: readonly number[] }) | undefined,
): Mark {
  if (!reading) {
    const isRight = truth.kind === "none";
    return {
      isRight,
      hasRightGivens: isRight,
      isSure: false,
      wrongCells: [],
      wrongAndSureCells: [],
    };
  }
  const differs = (layer: keyof Digits, cell: number) =>
    reading[layer][cell] !== truth[layer][cell];
  const wrongCells = [...truth.givens.keys()].filter(
    (cell) => differs("givens", cell) || differs("entries", cell),
  );
  return {
    isRight: truth.kind !== "none" && wrongCells.length === 0,
    hasRightGivens: !wrongCells.some((cell) => differs("givens", cell)),
    isSure: reading.doubtful.length === 0,
    wrongCells,
    wrongAndSureCells: wrongCells.filter((cell) => !reading.doubtful.includes(cell)),
  };
}
