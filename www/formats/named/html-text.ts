/** Writes out the text that HTML shows, with each table as a spreadsheet's tab-parted rows. */
import type { Rewritten } from "../rewritten.js";

interface Cell {
  text: string;
  /** The rows of a 3×3 table inside it. */
  box?: string[][];
}

interface Row {
  readonly at: number;
  readonly cells: Cell[];
}

const BLOCK = /^(?:br|p|div|pre|li|dd|dt|h\d|caption|title|textarea|script|option|blockquote)$/;
const HIDDEN = /^(?:style|svg|select)$/;
/** A link or a data attribute may hold a puzzle. */
const HOLDS_PUZZLE = /[\d._*x-]{70}|#v\d+=/;

export class HtmlText {
  readonly #shown: Rewritten;
  readonly #place: () => number;
  readonly #tables: Row[][] = [];
  #cell: Cell | undefined;
  #hidden = 0;

  constructor(shown: Rewritten, place: () => number) {
    this.#shown = shown;
    this.#place = place;
  }

  onopentag(name: string, attributes: Readonly<Record<string, string>>): void {
    if (HIDDEN.test(name)) this.#hidden++;
    if (name === "table" || (name === "tr" && this.#tables.length === 0)) {
      this.#tables.push([]);
      this.#cell = undefined;
    }
    const rows = this.#tables.at(-1);
    if (name === "tr") rows?.push({ at: this.#place(), cells: [] });
    if (name === "td" || name === "th") {
      this.#cell = { text: "" };
      const span = Math.min(Number(attributes.colspan) || 1, 30);
      const covered = Array.from({ length: span - 1 }, () => ({ text: "" }));
      rows?.at(-1)?.cells.push(this.#cell, ...covered);
    }
    if (BLOCK.test(name)) this.ontext("\n");
    const isBox = name === "input" && /^(?:text|number|tel|)$/i.test(attributes.type ?? "");
    if (isBox && this.#cell) this.ontext(attributes.value ?? "");
    else if (name !== "img") {
      for (const [key, value] of Object.entries(attributes)) {
        if (HOLDS_PUZZLE.test(value)) this.ontext(`\n${key}=${value}\n`);
      }
    }
  }

  ontext(text: string): void {
    if (this.#hidden > 0) return;
    if (this.#cell) this.#cell.text += text;
    else this.#shown.append(text, this.#place());
  }

  onclosetag(name: string): void {
    if (HIDDEN.test(name)) this.#hidden--;
    if (name === "td" || name === "th") this.#cell = undefined;
    if (name === "table") this.#endTable();
    else if (BLOCK.test(name) && name !== "br") this.ontext("\n");
  }

  onend(): void {
    while (this.#tables.length > 0) this.#endTable();
  }

  #endTable(): void {
    const rows = (this.#tables.pop() ?? []).flatMap(flatten);
    const isSquare = (size: number): boolean =>
      rows.length === size && rows.every(({ fields }) => fields.length === size);
    this.#cell = this.#tables.at(-1)?.at(-1)?.cells.at(-1);
    const isSmall = rows.every(({ fields }) => fields.every(({ length }) => length <= 9));
    if (this.#cell && isSquare(3) && isSmall) this.#cell.box = rows.map(({ fields }) => fields);
    else {
      // Where the table is the grid, its empty cells are certainly blanks and no margin.
      const blank = isSquare(9) && rows.some(({ fields }) => fields.some(Boolean)) ? "." : "";
      for (const { at, fields } of rows) {
        this.#shown.append("\n", at - 1);
        this.#shown.append(fields.map((field) => field || blank).join("\t"), at);
      }
      this.#shown.append("\n\n", this.#place());
    }
  }
}

/** Three boxes are three rows. In a longer row, a table inside a cell holds its pencil marks. */
function flatten({ at, cells }: Row): { at: number; fields: string[] }[] {
  const boxes = cells.flatMap(({ box }) => (box ? [box] : []));
  if (boxes.length === 0 || cells.length >= 9) {
    return cells.length > 0 ? [{ at, fields: cells.map(({ text }) => text.trim()) }] : [];
  }
  return [0, 1, 2].map((row) => ({ at, fields: boxes.flatMap((box) => box[row] ?? []) }));
}
