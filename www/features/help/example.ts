import type { Technique } from "../../api/step.js";
import { EXAMPLES } from "./examples.js";

/** The arguments for which `hint` gives a step of the technique. */
export interface Example {
  readonly grid: Uint8Array;
  /** Every digit but those that earlier steps struck out. The step has the legal ones. */
  readonly candidates: Uint16Array;
}

export function exampleOf(technique: Technique): Example {
  const [cells = "", ...struck] = EXAMPLES[technique].split(" ");
  const candidates = new Uint16Array(81).fill(0x1ff);
  for (const text of struck) {
    const [row = 0, column = 0, digit = 0] = Array.from(text, (figure) => Number(figure) - 1);
    const cell = row * 9 + column;
    candidates[cell] = (candidates[cell] ?? 0) & ~(1 << digit);
  }
  return { grid: Uint8Array.from(cells, Number), candidates };
}
