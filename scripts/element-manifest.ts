/** The element's custom elements manifest, from which editors complete and explain its markup. */

type Table = Readonly<Record<string, readonly [type: string, description: string]>>;

const ATTRIBUTES: Table = {
  puzzle: ["string", "The starting grid: 81 characters, with 0 or . for a blank."],
  locked: ["boolean", "Fixes the givens, so that typing adds the visitor's entries."],
  readonly: ["boolean", "Allows no typing or pasting."],
  disabled: ["boolean", "Makes nothing respond to the visitor."],
  required: ["boolean", "Makes a form wait for a finished grid."],
  name: ["string", "The name under which a form submits the value."],
  controls: ["string", "Which of keypad status solve clear hint check undo marks new to show."],
  theme: ['"light" | "dark" | "auto"', "The palette. By default, the system's."],
  daily: ["boolean", "Shows the day's puzzle, by the reader's calendar. Needs play.js."],
  date: ["string", "Pins the daily puzzle to one day, written YYYY-MM-DD. Needs play.js."],
  level: [
    '"beginner" | "easy" | "medium" | "hard" | "expert" | "extreme"',
    "The level to make. Alone, it gives a fresh puzzle. Needs play.js.",
  ],
  seed: ["string", "A whole number that gives every reader the same puzzle. Needs play.js."],
  kind: [
    '"classic" | "diagonal" | "windows" | "jigsaw" | "killer"',
    "The kind of puzzle to make. Needs play-variants.js.",
  ],
  size: ["string", "The size of puzzle to make, from 4 to 16. Needs play-variants.js."],
  variant: ["string", "A puzzle of any kind, as a share link. Needs play-variants.js."],
  save: ["string", "A name under which progress is kept on the device. Needs play.js."],
};

const PROPERTIES: Table = {
  value: ["string", "The grid as shown: 81 characters, with . for a blank."],
  state: ["string", "The whole game as text, for a site to save its own way."],
  wording: ["Partial<BoardWording>", "Sentences to use in place of the element's own."],
};

const METHODS: Table = {
  solve: ["Uint8Array | undefined", "Fills the board, and returns the solution if there is one."],
  clear: ["void", "Empties the board, apart from givens that are fixed."],
  focus: ["void", "Focuses the selected cell."],
};

const EVENTS: Table = {
  input: ["CustomEvent<SudokuChangeDetail>", "The digits have changed."],
  change: ["CustomEvent<SudokuChangeDetail>", "The same as input."],
  statechange: ["CustomEvent<SudokuChangeDetail>", "There is a new state to save."],
  solve: ["CustomEvent<SudokuSolveDetail>", "Solve has run, with or without a solution."],
  complete: ["CustomEvent<SudokuCompleteDetail>", "The grid is full, and the rules hold."],
};

const VARIABLES = "background ink accent on-accent good danger line box-line font radius max-width";
const PARTS =
  "frame caption board cell blank given entry answer selected clash status offers panel keypad " +
  "key buttons button solve clear undo hint check marks new";

export function elementManifest(): object {
  const rows = (table: Table) =>
    Object.entries(table).map(([name, [text, description]]) => ({
      name,
      type: { text },
      description,
    }));
  const declaration = {
    kind: "class",
    name: "SudokuSolverElement",
    customElement: true,
    tagName: "sudoku-solver",
    description: "A Sudoku to solve or to play.",
    attributes: rows(ATTRIBUTES).map((row) => ({ ...row, fieldName: row.name })),
    members: [
      ...rows({ ...ATTRIBUTES, ...PROPERTIES }).map((row) => ({ kind: "field", ...row })),
      ...rows(METHODS).map(({ type, ...row }) => ({ kind: "method", ...row, return: { type } })),
    ],
    events: rows(EVENTS),
    cssProperties: VARIABLES.split(" ").map((name) => ({ name: `--ninefold-${name}` })),
    cssParts: PARTS.split(" ").map((name) => ({ name })),
  };
  const reference = { name: declaration.name };
  const exports = [
    { kind: "js", name: declaration.name, declaration: reference },
    { kind: "custom-element-definition", name: declaration.tagName, declaration: reference },
  ];
  const module = { kind: "javascript-module", path: "dist/lib/element.js", exports };
  return { schemaVersion: "1.0.0", modules: [{ ...module, declarations: [declaration] }] };
}
