/** What the tutor's worker can be asked to do. */

export { clearCorrection } from "../api/clear-correction.js";
export { stepsToDigit } from "../api/next-digit.js";
export * from "../api/tutor.js";
