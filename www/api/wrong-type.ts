import { describe } from "../../build/wasm/tutor/ninefold.js";
import { startTutor } from "./tutor-wasm.js";

/** The error for an argument that is checked outside the wasm, worded as those inside it are. */
export function wrongType(name: string, wanted: string, value: unknown): TypeError {
  startTutor();
  return new TypeError(`${name} must be ${wanted}, but is ${describe(value)}`);
}
