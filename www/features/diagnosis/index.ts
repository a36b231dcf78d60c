/** The part of the diagnosis that loads on first use. */
export { openDiagnosis } from "./panel.js";
export { remarkOn } from "./remark.js";
