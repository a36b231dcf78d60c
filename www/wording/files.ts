/** The words of Import, the list of puzzles, Export, Share and Print. */
import type { FormatStyle } from "../formats/format.js";
import { MAX_BYTES, MAX_PUZZLES } from "../formats/limits.js";
import { counted } from "./page.js";
import type { Solutions } from "./solutions.js";

export const numeral = (count: number): string => count.toLocaleString("en");

const SIZE_LIMIT = `${MAX_BYTES / 1e6} MB`;
const PUZZLE_LIMIT = counted(MAX_PUZZLES, "puzzle");

export const IMPORT_WORDING = {
  title: "Import",
  box: "Puzzle text",
  placeholder: "Paste or type a puzzle, or a list of them",
  submit: "Import",
  chooseFile: "Choose a file…",
  accepted:
    "Ninefold reads 81 cells on a line, nine rows of nine, spreadsheet cells, CSV, JSON, links, " +
    "and .sdk, .sdm, .ss and OpenSudoku files, but not pictures. A blank can be 0 . _ - * or x. " +
    `The limit is ${SIZE_LIMIT} or ${PUZZLE_LIMIT}. You can also paste or drop anywhere on the page.`,
  reading: "Reading…",
  imported: (standing: string): string => `Imported. ${standing}`,
  alreadyThere: "That puzzle is already on the grid.",
  refused: "Nothing was imported. The grid is as it was.",
  partlyRead: "Some of it could not be read. The grid is as it was.",
  emptyPaste: "There was nothing to paste. Copy a puzzle as text, then paste again.",
  emptyBox: "The box is empty. Paste or type a puzzle, or choose a file.",
  goOn: (count: number): string => `Go on with ${counted(count, "puzzle")}`,
  problems: "Problems",
  moreProblems: (count: number): string => `And ${counted(count, "more problem")}.`,
  goToLine: (line: number): string => `Go to line ${numeral(line)}`,
  tooLongToShow: "The text is too long to show here. Correct it where it came from.",
  inFile: (name: string, cause: string): string => `${name}: ${cause}`,
  unreadable: "It could not be opened. If it is a folder, drop the files that are in it.",
  tooLarge: (files: readonly { name: string }[]): string =>
    files.length === 1
      ? `${files[0]?.name} is larger than the limit of ${SIZE_LIMIT}.`
      : `Together, the ${numeral(files.length)} files are larger than the limit of ${SIZE_LIMIT}.`,
  tooMany: `Together, the files hold more than the limit of ${PUZZLE_LIMIT}.`,
} as const;

const SOLUTIONS: Readonly<Record<Solutions, string>> = {
  one: "one solution",
  several: "several solutions",
  none: "no solution",
};

export const BATCH_WORDING = {
  title: (count: number): string => counted(count, "puzzle"),
  opened: (count: number): string =>
    `Imported ${counted(count, "puzzle")}. The first is on the grid.`,
  reopen: "List",
  list: "Puzzles",
  jump: "Go to",
  noSuchPuzzle: (count: number): string => `Type a number from 1 to ${numeral(count)}.`,
  givens: (count: number): string => counted(count, "given"),
  solutions: SOLUTIONS,
  row: (number: number, givens: number, solutions: Solutions | undefined): string =>
    `Puzzle ${number}, ${counted(givens, "given")}${solutions ? `, ${SOLUTIONS[solutions]}` : ""}`,
  solveAll: "Solve all",
  progress: "Puzzles solved",
  solving: (count: number): string => `Solving ${counted(count, "puzzle")}…`,
  cancelled: "Stopped. Press Solve all to start again.",
  solved: ({ one, several, none }: Readonly<Record<Solutions, number>>): string =>
    `Done: ${numeral(one)} with one solution, ${numeral(several)} with several, ` +
    `${numeral(none)} with none.`,
  tally: (solutions: Solutions, count: number): string =>
    `${{ one: "One solution", several: "Several", none: "None" }[solutions]}: ${numeral(count)}`,
  findNext: (solutions: Solutions): string => `Go to the next puzzle with ${SOLUTIONS[solutions]}`,
  download: "Download CSV",
  fileName: "sudoku-solutions.csv",
} as const;

export const OUTPUT_WORDING = {
  copy: "Copy",
  copied: "Copied to the clipboard.",
  copyRefused: "The browser would not copy it. The text is selected, so that you can copy it.",
  downloaded: (name: string): string => `Downloading ${name}.`,
  emptyGrid: "The grid is empty.",
  noSolution: "This grid has no solution.",
  oneOfSeveral: "The solution is one of several.",
} as const;

export const EXPORT_WORDING = {
  title: "Export",
  subject: "What to export",
  subjects: { puzzle: "Puzzle", solution: "Solution" },
  style: "Style",
  styles: {
    line: "One line",
    spaced: "81 spaced numbers",
    grid: "Boxed grid",
    csv: "CSV",
    json: "JSON",
  } satisfies Record<FormatStyle, string>,
  preview: "Preview",
  download: "Download",
  fileName: (subject: string, extension: string): string => `sudoku-${subject}.${extension}`,
} as const;

export const SHARE_WORDING = {
  title: "Share",
  link: "Link",
  withEntries: "Include my entries",
  code: "QR code of the link",
  explained: "The whole puzzle is in the link. No server keeps it.",
  local: "Ninefold is running from this device, so the link opens only here.",
} as const;

export const PRINT_WORDING = {
  title: "Print",
  withSolution: "Add the solution on a second page",
  print: "Print",
  explained: "The puzzle prints black on white, without your entries or marks.",
  puzzle: "Sudoku",
  solution: "Solution",
  oneOfSeveral: "One of several solutions",
} as const;
