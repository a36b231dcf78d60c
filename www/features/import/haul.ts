/** What an import found, and each of its puzzles as something to open. */
import type { Problem } from "../../formats/problem.js";
import type { AnyPuzzles, Variant } from "../../formats/variants/read.js";
import type { Phrase } from "../../i18n/phrase.js";
import { geometryOf } from "../../puzzle/geometry.js";
import type { Opening, Origin } from "../../puzzle/progress.js";
import { CLASSIC, isClassic, sameRules } from "../../puzzle/rules.js";
import { isEmpty, sameCells, sheetOf } from "../../puzzle/sheet.js";

export interface Haul extends Omit<AnyPuzzles, "problems"> {
  /** The first few problems, in words. */
  readonly problems: readonly Phrase[];
  /** The files that it came from, each with the index of its first puzzle. */
  readonly files: readonly { readonly name: string; readonly first: number }[];
  /** The text that was pasted or typed, and the first problem that has a place in it. */
  readonly text?: string;
  readonly place?: Problem;
}

const { cellCount } = geometryOf(CLASSIC);

export function refusal(problem: Phrase): Haul {
  const none = { grids: new Uint8Array(), lines: new Uint32Array(), plays: new Map(), files: [] };
  return { ...none, variants: new Map(), problems: [problem], problemCount: 1 };
}

export function puzzleAt({ grids, variants }: Haul, index: number): Variant {
  const givens = grids.slice(index * cellCount, (index + 1) * cellCount);
  return variants.get(index) ?? { rules: CLASSIC, givens };
}

/** A test of whether the puzzle at an index is this one, quick enough to try on a million. */
export function matcher(
  { grids, variants }: Haul,
  { rules, givens }: Variant,
): (index: number) => boolean {
  const isPlain = isClassic(rules);
  return (index) => {
    const variant = variants.get(index);
    if (variant) return sameCells(variant.givens, givens) && sameRules(variant.rules, rules);
    return isPlain && givens.every((digit, cell) => digit === grids[index * cellCount + cell]);
  };
}

export function openingAt(haul: Haul, index: number): Opening {
  const { watch: _, ...layers } = haul.plays.get(index) ?? {};
  const { givens, rules } = puzzleAt(haul, index);
  const sheet = { ...sheetOf(givens, rules), ...layers };
  // Only a link has answers, and it has them only if it was shared from Play.
  const isPlayed = layers.answers !== undefined || !isEmpty(sheet.entries);
  return { sheet, mode: isPlayed ? "play" : "enter", origin: originAt(haul, index) };
}

function originAt({ files, lines }: Haul, index: number): Origin {
  const upTo = files.filter(({ first }) => first <= index);
  const [file, next] = [upTo.at(-1), files[upTo.length]];
  if (!file) return { kind: "paste" };
  const isList = (next?.first ?? lines.length) - file.first > 1;
  return { kind: "file", name: file.name, ...(isList && { position: index - file.first + 1 }) };
}
