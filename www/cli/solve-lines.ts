/** The fast path of `solve`: a whole run of classic puzzles, from bytes to bytes. */
import { solveMany, surveyMany } from "../api/core.js";
import { viewOf, writeCells } from "../formats/line-bytes.js";
import { CELLS } from "./batch.js";

const [NONE, SEVERAL] = [Buffer.from("none\n"), Buffer.from("several\n")] as const;

export function solveLines(
  grids: Uint8Array,
  unique: boolean,
): { output: Uint8Array; isImproper: boolean } {
  const { solutions, counts } = unique
    ? surveyMany(grids)
    : { solutions: solveMany(grids), counts: [] };
  const count = grids.length / CELLS;
  const output = new Uint8Array(count * (CELLS + 1));
  const [cells, text] = [viewOf(solutions), viewOf(output)];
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
    writeCells(cells, start, text, end);
    end += CELLS;
    output[end++] = 10;
  }
  return { output: output.subarray(0, end), isImproper };
}
