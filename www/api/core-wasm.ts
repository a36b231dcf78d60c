import inlined from "../../build/wasm/core/inlined.js";
import { type InitOutput, initSync } from "../../build/wasm/core/ninefold.js";
import { startWasm } from "./start-wasm.js";

let exports: InitOutput | undefined;
let stageView = new Uint8Array(0);

/** Starts the core wasm if need be. Call it before any function of the glue. */
export function startCore(): InitOutput {
  exports ??= startWasm(inlined, initSync);
  return exports;
}

/** The 81 bytes of wasm memory that `ninefold_search_staged` works on. */
export function stage(): Uint8Array {
  // When the memory grows, every view of it becomes empty.
  if (stageView.length === 0) {
    const { memory, ninefold_stage } = startCore();
    stageView = new Uint8Array(memory.buffer, ninefold_stage(), 81);
  }
  return stageView;
}
