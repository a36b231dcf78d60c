/** The `ninefold/element` entry. Importing it defines `<sudoku-solver>`, where there is a DOM. */
import { SudokuSolverElement } from "./sudoku-solver.js";

export type { SudokuChangeDetail, SudokuCompleteDetail, SudokuSolveDetail } from "./events.js";
export type { SudokuSolverProps } from "./jsx.js";
export type { BoardWording } from "./wording.js";
export { SudokuSolverElement };

declare global {
  interface HTMLElementTagNameMap {
    "sudoku-solver": SudokuSolverElement;
  }
}

// A page may load this twice. The first definition stands.
if (typeof customElements === "object" && !customElements.get("sudoku-solver")) {
  customElements.define("sudoku-solver", SudokuSolverElement);
}
