/** The `ninefold/react` entry, which has only types: `<sudoku-solver>` as a tag of React's JSX. */
import type * as React from "react";
import type { SudokuSolverElement, SudokuSolverProps } from "./index.js";

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "sudoku-solver": React.DetailedHTMLProps<
        React.HTMLAttributes<SudokuSolverElement>,
        SudokuSolverElement
      > &
        SudokuSolverProps;
    }
  }
}
