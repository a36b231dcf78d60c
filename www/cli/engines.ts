/** One face for the classic engine and the general one. Each part loads when it is first needed. */
import * as core from "../api/core.js";
import type { Puzzle, VariantRating, VariantStep } from "../api/variants.js";
import { isClassic } from "../puzzle/rules.js";

const tutor = () => import("../api/tutor.js");
const variants = () => import("../api/variants.js");

export async function solve(puzzle: Puzzle): Promise<Uint8Array | undefined> {
  return isClassic(puzzle.rules) ? core.solve(puzzle.givens) : (await variants()).solve(puzzle);
}

export async function countSolutions(puzzle: Puzzle, limit: number): Promise<number> {
  if (isClassic(puzzle.rules)) return core.countSolutions(puzzle.givens, limit);
  return (await variants()).countSolutions(puzzle, limit);
}

export async function rate(puzzle: Puzzle): Promise<VariantRating> {
  return isClassic(puzzle.rules)
    ? (await tutor()).rate(puzzle.givens)
    : (await variants()).rate(puzzle);
}

export async function hint(puzzle: Puzzle): Promise<VariantStep | undefined> {
  return isClassic(puzzle.rules)
    ? (await tutor()).hint(puzzle.givens)
    : (await variants()).hint(puzzle);
}
