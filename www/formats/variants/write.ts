/** Writes a puzzle of any kind as text that reads back. */
import { geometryOf } from "../../puzzle/geometry.js";
import { isClassic, sameRules } from "../../puzzle/rules.js";
import { sameCells } from "../../puzzle/sheet.js";
import { describeArgument } from "../bytes.js";
import { type FormatStyle, format } from "../format.js";
import { upTo, type Variant } from "./notation.js";
import { readAnyPuzzles } from "./read.js";

const symbol = (digit: number): string => (digit ? digit.toString(36).toUpperCase() : ".");

function groups<Item>(items: readonly Item[], length: number): Item[][] {
  return upTo(items.length / length).map((at) => items.slice(at * length, (at + 1) * length));
}

const WRITERS: Readonly<Record<FormatStyle, (cells: number[], puzzle: Variant) => string>> = {
  line: (cells) => cells.map(symbol).join(""),
  spaced: (cells) => cells.join(" "),
  grid: (cells, { rules }) => {
    const { size, boxWidth, boxHeight } = geometryOf({ size: rules.size });
    const rows = groups(cells.map(symbol), size);
    if (rules.regions) return rows.map((row) => row.join(" ")).join("\n");
    const boxed = rows.map((row) =>
      groups(row, boxWidth)
        .map((box) => box.join(" "))
        .join(" | "),
    );
    const rule = boxed[0]?.replace(/[^|]/g, "-").replaceAll("|", "+");
    return groups(boxed, boxHeight)
      .map((band) => band.join("\n"))
      .join(`\n${rule}\n`);
  },
  csv: (cells, { rules }) => groups(cells, rules.size).join("\n"),
  json: (givens, { rules }) => JSON.stringify({ rules: plainRules(rules), givens }),
};

/** Only what the rules are, without anything else that their object has. */
function plainRules({ size, regions, diagonals, windows, cages }: Variant["rules"]): object {
  const plainCages = cages?.map(({ sum, cells }) => ({ sum, cells: [...cells] }));
  const flags = { diagonals: diagonals || undefined, windows: windows || undefined };
  return { size, regions: regions && [...regions], ...flags, cages: plainCages };
}

export function formatVariant(puzzle: Variant, style: FormatStyle): string {
  if (typeof style !== "string" || !Object.hasOwn(WRITERS, style)) {
    const wanted = Object.keys(WRITERS).map((name) => `"${name}"`);
    const message = `The style must be one of ${wanted.join(", ")}, but is ${describeArgument(style)}.`;
    throw typeof style === "string" ? new RangeError(message) : new TypeError(message);
  }
  const { rules, givens } = puzzle;
  if (isClassic(rules)) return format(givens, style);
  const text = WRITERS[style]([...givens], puzzle);
  // The cells alone give the size. Any other rule, or any doubt, takes a line above them.
  const { variants, lines, problemCount } = readAnyPuzzles(text);
  const back = lines.length === 1 && problemCount === 0 && variants.get(0);
  const isEnough = back && sameRules(back.rules, rules) && sameCells(back.givens, givens);
  return isEnough || style === "json"
    ? text
    : `rules: ${JSON.stringify(plainRules(rules))}\n${text}`;
}
