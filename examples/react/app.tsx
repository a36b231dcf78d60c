import "ninefold/play";
import "ninefold/react";
import { type ReactElement, useState } from "react";

/** A server renders the bare tag, and the browser brings it to life. */
export function App(): ReactElement {
  const [result, setResult] = useState("");
  const [isDark, setDark] = useState(false);
  return (
    <>
      <sudoku-solver
        daily
        level="beginner"
        theme={isDark ? "dark" : "light"}
        controls="keypad status hint check solve"
        oncomplete={({ detail }) =>
          setResult(detail.revealed ? "Revealed" : `Hints: ${detail.hints}`)
        }
      />
      <button type="button" onClick={() => setDark(!isDark)}>
        Switch theme
      </button>
      <output>{result}</output>
    </>
  );
}
