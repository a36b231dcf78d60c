import inlined from "../../build/wasm/tutor/inlined.js";
import { type InitOutput, initSync } from "../../build/wasm/tutor/ninefold.js";
import { startWasm } from "./start-wasm.js";

let exports: InitOutput | undefined;

/** Starts the tutor wasm if need be. Call it before any function of the glue. */
export function startTutor(): InitOutput {
  exports ??= startWasm(inlined, initSync);
  return exports;
}
