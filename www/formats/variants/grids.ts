/**
 * Grids of any size, on one line or in rows. A line above may give their rules, as `rules: {…}` or
 * as a title such as "Sudoku X", and a second grid after them may name each cell's region.
 */
import { geometryOf } from "../../puzzle/geometry.js";
import { CLASSIC, type Rules, SIZES } from "../../puzzle/rules.js";
import { BAD_RULES, boxesOf, type Find, numbered } from "./notation.js";

interface Line {
  readonly at: number;
  readonly end: number;
  readonly cells: readonly string[];
  /** The number of cells between bars, if there are any. */
  readonly boxWidth?: number;
}

interface Grid extends Line {
  readonly size: number;
  /** It is one run of characters, as a classic that was cut short is too. */
  readonly isRun: boolean;
}

const LONGEST_LINE = 2000;
const CELL = /^(?:\d\d?|[a-p._*x?-]?)$/i;
const BORDER = /^(?![^.]*\.[ .|]*\.)[\s+=|*:'.─-╿-]*(?:[+=─-╿]|-[-|]{16})[\s+=|*:'.─-╿-]*$|^ *$/;
const RULES_LINE = /(?:^|\n)(rules: *(\{.*\}))\s*$/i;
const TITLE = /(?:^|\n)(.{0,80})\s*$/;
const DIAGONALS = /\b(?:x|diagonal)[ -]?sudoku|sudoku[ -]?x\b/i;
const WINDOWS = /windoku|hyper[ -]?sudoku/i;

const sizeOf = (count: number): number | undefined => SIZES.find((size) => size * size === count);

export function* grids(text: string): Generator<Find> {
  const hasClassics = /(?<![\w.])[\d.]{81}(?![\w.])/.test(text);
  const all = gridsIn(text);
  let from = 0;
  for (let grid = all.next().value, next = all.next().value; grid; ) {
    const isMap = next && next.at - grid.end < 40 && isMapFor(grid, next);
    const map = isMap ? next : undefined;
    const find = read(grid, map, text.slice(Math.max(from, grid.at - 9999), grid.at), hasClassics);
    if (find) yield find;
    from = (map ?? grid).end;
    grid = map ? all.next().value : next;
    next = all.next().value;
  }
}

function read(
  grid: Grid,
  map: Grid | undefined,
  above: string,
  hasClassics: boolean,
): Find | undefined {
  const { size, cells, boxWidth } = grid;
  const [whole = "", line, json] = RULES_LINE.exec(above) ?? [];
  const title = TITLE.exec(above.slice(-200))?.[1] ?? "";
  const span = { at: grid.at - (line ? whole.trimStart().length : 0), end: (map ?? grid).end };
  const rules: Rules = {
    size,
    ...(boxWidth && size % boxWidth === 0 && size !== CLASSIC.size && boxesOf(size, boxWidth)),
    ...(map && { regions: numbered(map.cells) }),
    ...(DIAGONALS.test(title) && { diagonals: true }),
    ...(WINDOWS.test(title) && { windows: true }),
  };
  const givens = valuesOf(cells, size);
  if (json) return { ...span, reading: withRules(json, givens) };
  if (size === CLASSIC.size && Object.keys(rules).length === 1) return undefined;
  if (!map && /killer|jigsaw|thermo|arrow|anti-?k/i.test(title))
    return { ...span, reading: BAD_RULES };
  const isShortRun = grid.isRun && size < CLASSIC.size && !map;
  if (isShortRun && !isSound(givens, rules, hasClassics ? size : 0)) return undefined;
  return { ...span, reading: { rules, givens } };
}

function withRules(json: string, givens: number[]): Find["reading"] {
  try {
    return { rules: JSON.parse(json), givens };
  } catch {
    return BAD_RULES;
  }
}

/** Whether a run is a small puzzle, and not the start of a classic. */
function isSound(givens: readonly number[], { size }: Rules, fewest: number): boolean {
  const geometry = geometryOf({ size });
  const fits = (digit: number, cell: number): boolean =>
    !digit || (digit <= size && geometry.peersOf(cell).every((peer) => givens[peer] !== digit));
  return givens.filter(Boolean).length >= fewest && givens.every(fits);
}

/** Digits past 9 are numbers or letters: 1 to G, A to P, or 0 to F beside another blank. */
function valuesOf(cells: readonly string[], size: number): number[] {
  const all = cells.join(" ");
  const isFromA =
    !/\d/.test(all) &&
    cells.some((cell) => /[a-p]/i.test(cell) && Number.parseInt(cell, 36) > size);
  const isFromZero = size > CLASSIC.size && /\b0\b/.test(all) && /[._*?x-]/i.test(all);
  return cells.map((cell) => {
    if (!CELL.test(cell)) return Number.NaN;
    if (!/[\da-p]/i.test(cell)) return 0;
    const value = Number.parseInt(cell, /\d/.test(cell) ? 10 : 36);
    return isFromA ? value - 9 : value + Number(isFromZero);
  });
}

/** As many names as regions, each on as many cells, and most beside their like. */
function isMapFor({ size }: Grid, { cells }: Grid): boolean {
  if (cells.length !== size * size || new Set(cells).size !== size) return false;
  const isJoined = (name: string, cell: number): boolean =>
    [1, size].some((step) => cells[cell + step] === name || cells[cell - step] === name);
  const isFull = (name: string): boolean => cells.filter((each) => each === name).length === size;
  return cells.every(isFull) && cells.filter(isJoined).length > cells.length * 0.75;
}

function* gridsIn(text: string): Generator<Grid, undefined> {
  let rows: Line[] = [];
  for (const { 0: line, index: at } of `${text}\nend`.matchAll(/.+/g)) {
    if (line.length < LONGEST_LINE && BORDER.test(line) && !/^[\s|│┃║]*[|│┃║]\s*$/.test(line))
      continue;
    const row = line.length < LONGEST_LINE ? toLine(line, at) : undefined;
    const size = row?.cells.length ?? 0;
    const isRow = row && SIZES.includes(size) && row.cells.every((cell) => isCellOf(cell, size));
    if (!isRow || size !== rows[0]?.cells.length) {
      yield* fromRows(rows, text);
      rows = [];
    }
    if (isRow) rows.push(row);
    else if (row) yield* fromLine(row, line);
  }
  return undefined;
}

/** A letter may be a digit or a region, but a word such as "Page" is no row. */
function isCellOf(cell: string, size: number): boolean {
  return CELL.test(cell) && !(/[a-p]/i.test(cell) && Number.parseInt(cell, 36) - 9 > size);
}

function toLine(line: string, at: number): Line {
  const span = { at, end: at + line.length };
  const bare = line.replace(/[[\]{}"]/g, "").replace(/[│┃║]/g, "|");
  const fields = bare.split(/[,;\t]/).map((field) => field.trim());
  if (fields.length > 3) {
    const hasLastComma = !SIZES.includes(fields.length) && fields.at(-1) === "";
    return { ...span, cells: hasLastComma ? fields.slice(0, -1) : fields };
  }
  const words = bare.match(/[^\s|]+/g) ?? [];
  const isSpaced = words.length > 4 || words.every(({ length }) => length === 1);
  const cells = isSpaced ? words : [...words.join("")];
  const boxes = bare.split("|").filter((box) => /\S/.test(box)).length;
  return { ...span, cells, boxWidth: boxes > 1 && boxes < cells.length ? cells.length / boxes : 0 };
}

function* fromRows(rows: readonly Line[], text: string): Generator<Grid> {
  const size = rows[0]?.cells.length ?? 0;
  // Sixteen cells on a line are as well a whole 4×4.
  const isSmall = ({ cells }: Line): boolean => cells.every((cell) => !/[5-9a-p]|\d\d/i.test(cell));
  const at = rows[0]?.at ?? 0;
  if (
    size === 16 &&
    rows.every(isSmall) &&
    !/"size":16.*\}\s*$/.test(text.slice(Math.max(0, at - 9999), at))
  ) {
    for (const row of rows) yield* fromLine(row, text.slice(row.at, row.end));
  } else if (rows.length % size === 0) {
    for (let first = 0; first < rows.length; first += size) {
      const own = rows.slice(first, first + size);
      const [cells, end] = [own.flatMap((row) => row.cells), own.at(-1)?.end ?? 0];
      yield { ...(own[0] as Line), end, cells, size, isRun: false };
    }
  }
}

/** Spaced cells, or runs of them among ids and ratings. A jigsaw may be one run of twice the length. */
function* fromLine(line: Line, text: string): Generator<Grid> {
  const size = sizeOf(line.cells.length);
  if (
    size &&
    /[\s,;].*[\s,;].*[\s,;]/.test(text.trim()) &&
    line.cells.every((cell) => CELL.test(cell))
  ) {
    return yield { ...line, boxWidth: 0, size, isRun: false };
  }
  let last = 0;
  for (const { 0: word, index } of text.matchAll(/[^\s,;:="]{16,}/g)) {
    const half = word.length / 2;
    const parts = sizeOf(half) ? [word.slice(0, half), word.slice(half)] : [word];
    const runs = parts.map((part, number): Grid => {
      const at = line.at + index + number * half;
      return {
        at,
        end: at + part.length,
        cells: [...part],
        size: sizeOf(part.length) ?? 0,
        isRun: true,
      };
    });
    const [run, map] = runs as [Grid, Grid?];
    // An id has the length of a grid only by chance, and has no blanks to speak of.
    const isGrid =
      run.cells.every((cell) => CELL.test(cell)) && (run.size < 12 || /[^\da-f]|0.*0/.test(word));
    if (
      run.size &&
      (isGrid || last === run.size || isMapFor(run, run)) &&
      (!map || isMapFor(run, map))
    ) {
      yield* runs;
      last = run.size;
    }
  }
}
