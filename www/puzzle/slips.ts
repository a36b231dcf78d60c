/** The slips that people make in copying a variant, each told by how to undo it. */
import { withCage } from "./rule-edits.js";
import type { Cage, Rules } from "./rules.js";

/** A cage as it is, with the sum that it may have been meant to have. */
export interface NewSum extends Cage {
  readonly meant: number;
}

export type Slip =
  | { readonly kind: "given"; readonly cell: number; readonly digit: number }
  | { readonly kind: "sums"; readonly cages: readonly NewSum[] }
  /** The cell belongs in the neighbouring `cage`. */
  | { readonly kind: "border"; readonly cell: number; readonly cage: Cage };

export interface Repair {
  readonly slip: Slip;
  /** A printed puzzle has one solution, so a repair that leaves several is less likely. */
  readonly isUnique: boolean;
}

export function repairedRules(rules: Rules, slip: Slip): Rules {
  if (slip.kind === "given") return rules;
  const cages =
    slip.kind === "sums"
      ? slip.cages.map(({ meant, cells }) => ({ sum: meant, cells }))
      : [{ sum: slip.cage.sum, cells: [...slip.cage.cells, slip.cell] }];
  return cages.reduce(withCage, rules);
}
