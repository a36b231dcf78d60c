import inlined from "../../build/wasm/variants/inlined.js";
import { type InitOutput, initSync } from "../../build/wasm/variants/ninefold.js";
import { startWasm } from "./start-wasm.js";

let exports: InitOutput | undefined;

/** Starts the variants wasm if need be. Call it before any function of the glue. */
export function startVariants(): InitOutput {
  exports ??= startWasm(inlined, initSync);
  return exports;
}
