/** The fast path of `solve`: a whole run of classic puzzles, from bytes to bytes. */
import { solveMany, surveyMany } from "../api/core.js";
import { CELLS } from "./batch.js";

const [NONE, SEVERAL] = [Buffer.from("none\n"), Buffer.from("several\n")] as const;
const ZERO = 0x30;

export function solveLines(
  grids: Uint8Array,
  unique: boolean,
): { output: Uint8Array; isImproper: boolean } {
  const { solutions, counts } = unique
    ? surveyMany(grids)
    : { solutions: solveMany(grids), counts: [] };
  const count = grids.length / CELLS;
  const output = new Uint8Array(count * (CELLS + 1));
  let [end, isImproper] = [0, false];
  for (let index = 0; index < count; index++) {
    const start = index * CELLS;
    const word = solutions[start] === 0 ? NONE : counts[index] === 2 ? SEVERAL : undefined;
    if (word) {
      output.set(word, end);
      end += word.length;
      isImproper = true;
      continue;
    }
    for (let cell = 0; cell < CELLS; cell++) output[end++] = ZERO + (solutions[start + cell] ?? 0);
    output[end++] = 10;
  }
  return { output: output.subarray(0, end), isImproper };
}
