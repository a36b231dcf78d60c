/** Writes out the text that HTML shows, with each table as a spreadsheet's tab-parted rows. */
import { CELL_NAME } from "../fields.js";
import type { Rewritten } from "../rewritten.js";

interface Cell {
  text: string;
  /** Whether some of its text is styled as a pencil mark. */
  hasMark?: boolean;
  /** A value in an attribute, which a style sheet may show. */
  stored?: string;
  /** The rows of a 3×3 table inside it. */
  box?: string[][];
}

interface Row {
  readonly at: number;
  readonly cells: Cell[];
}

const BLOCK = /^(?:br|p|div|pre|li|dd|dt|h\d|caption|title|textarea|script|option|blockquote)$/;
const HIDDEN = /^(?:style|svg|select)$/;
/** Goes before a digit that can be edited, until the rest of its table shows whose it is. */
const EDITABLE = "\0";
/** Goes before a stored value, which counts only in a grid that shows no text. */
const STORED = "\x01";
/** The tag and the classes of a pencil mark. */
const MARK = /^(?:small|su[bp]) |(?<!(?:no|has|show|hide|with)-)\b(?:notes?\b|pencil|candidate)/i;
/** A link or a data attribute may hold a puzzle. */
const HOLDS_PUZZLE = /[\d._*x-]{70}|#v\d+=/;

export class HtmlText {
  readonly #shown: Rewritten;
  readonly #place: () => number;
  readonly #tables: Row[][] = [];
  #cell: Cell | undefined;
  /** How many elements are open inside the outermost hidden one, itself included. */
  #hidden = 0;
  /** The same for a pencil mark. */
  #marked = 0;

  constructor(shown: Rewritten, place: () => number) {
    this.#shown = shown;
    this.#place = place;
  }

  onopentag(name: string, attributes: Readonly<Record<string, string>>): void {
    // A page may keep the answer in an empty cell, out of sight.
    const { value = "", alt = "", style = "" } = attributes;
    const isUnseen = "hidden" in attributes || /display: ?none|visibility: ?hidden/.test(style);
    const isInline = /^(?:span|input|b|i)$/.test(name) && this.#cell;
    if (this.#hidden > 0 || HIDDEN.test(name) || (isInline && isUnseen)) this.#hidden++;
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
    if (this.#marked > 0 || (this.#cell && MARK.test(`${name} ${attributes.class}`)))
      this.#marked++;
    for (const [key, value] of Object.entries(attributes)) {
      if (this.#cell && key.startsWith("data-") && CELL_NAME.test(key)) this.#cell.stored ||= value;
    }
    if (BLOCK.test(name)) this.ontext("\n");
    const isBox = name === "input" && /^(?:text|number|tel|)$/i.test(attributes.type ?? "");
    const isEditable = value.trim() && !("readonly" in attributes || "disabled" in attributes);
    if (isBox && this.#cell) this.ontext(isEditable ? EDITABLE + value : value);
    else if (name === "img") this.ontext(this.#cell && /^\d$/.test(alt) ? alt : "");
    else {
      for (const [key, value] of Object.entries(attributes)) {
        if (HOLDS_PUZZLE.test(value)) this.ontext(`\n${key}=${value}\n`);
      }
    }
  }

  ontext(text: string): void {
    if (this.#hidden > 0) return;
    if (this.#cell && this.#marked > 0 && text.trim()) this.#cell.hasMark = true;
    if (this.#cell) this.#cell.text += text;
    else this.#shown.append(text, this.#place());
  }

  onclosetag(name: string): void {
    if (this.#hidden > 0) this.#hidden--;
    if (this.#marked > 0) this.#marked--;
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
      const isStored =
        isSquare(9) &&
        rows.every(({ fields }) => fields.every((text) => !text || text[0] === STORED));
      for (const row of rows) {
        row.fields = row.fields.map((text) =>
          text[0] !== STORED ? text : isStored ? text.slice(1) : "",
        );
      }
      // Where the table is the grid, its empty cells are certainly blanks and no margin.
      const blank = isSquare(9) && rows.some(({ fields }) => fields.some(Boolean)) ? "." : "";
      // Beside digits that are fixed, those that can be edited are a player's.
      const isPlayed =
        blank && rows.some(({ fields }) => fields.some((text) => /^[1-9]$/.test(text)));
      const shown = (field: string): string =>
        isPlayed && field.includes(EDITABLE) ? blank : field.replaceAll(EDITABLE, "") || blank;
      for (const { at, fields } of rows) {
        this.#shown.append("\n", at - 1);
        this.#shown.append(fields.map(shown).join("\t"), at);
      }
      this.#shown.append("\n\n", this.#place());
    }
  }
}

/** A lone pencil mark would pass for a given. Several may be a cage's sum, and so must stay. */
function fieldOf({ text, hasMark, stored }: Cell): string {
  const field = text.trim();
  if (!field) return stored ? STORED + stored.slice(0, 8) : "";
  return hasMark && field.length === 1 ? EDITABLE + field : field;
}

/** Three boxes are three rows. In a longer row, a table inside a cell holds its pencil marks. */
function flatten({ at, cells }: Row): { at: number; fields: string[] }[] {
  const boxes = cells.flatMap(({ box }) => (box ? [box] : []));
  if (boxes.length === 0 || cells.length >= 9) {
    return cells.length > 0 ? [{ at, fields: cells.map(fieldOf) }] : [];
  }
  return [0, 1, 2].map((row) => ({ at, fields: boxes.flatMap((box) => box[row] ?? []) }));
}
