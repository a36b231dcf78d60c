/** Whether a diagnosis is sure enough to act on. For the page: the package does not export this. */
import * as wasm from "../../build/wasm/tutor/ninefold.js";
import type { Repair, Slip } from "./diagnose.js";
import { startTutor } from "./tutor-wasm.js";

/**
 * The one of `diagnose`'s repairs and slips that is clearly the likeliest. It leaves exactly one
 * solution. `undefined` means that only the printed puzzle can tell, or that nothing is wrong.
 */
export function clearCorrection(grid: Uint8Array): Repair | Slip | undefined {
  startTutor();
  return wasm.clearCorrection(grid);
}
