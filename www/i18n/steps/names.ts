/**
 * What cells and houses are called. A name is a value in a sentence of the catalogue, and never
 * its first word, so it needs no capital.
 */
import say from "#messages/steps";
import type { VariantHouse as House } from "../../api/variant-step.js";
import type { Geometry, HouseKind } from "../../puzzle/geometry.js";
import { allOf, anyOf, type Phrase } from "../phrase.js";
import { ascending, firstOf } from "./evidence.js";
import { variantHouseName } from "./variant-names.js";

type Joiner = "and" | "or";

/** Boxes are named by where they lie only if there are this many each way. */
const NAMED_BOXES = 3;

const isLine = (kind: HouseKind): kind is "row" | "column" => kind === "row" || kind === "column";

export class Names {
  /** Which rules there are, for a sentence that lists the ways in which two cells can clash. */
  readonly rules: string;

  constructor(readonly geometry: Geometry) {
    const { regions, cages, diagonals, windows } = geometry.rules;
    const added = { jigsaw: regions, killer: cages?.length, diagonal: diagonals, windows };
    const [kind = "classic", ...more] = Object.entries(added).flatMap(([name, is]) =>
      is ? [name] : [],
    );
    this.rules = more.length > 0 ? "mixed" : kind;
  }

  cell(cell: number): Phrase {
    return say.cell(this.geometry.placeOf(cell));
  }

  /** Cells of one line name it once: "row 4, columns 2 and 7", or "column 3, row 1 or 5". */
  cells(cells: readonly number[], joiner: Joiner = "and"): Phrase {
    const places = ascending(cells).map((cell) => this.geometry.placeOf(cell));
    const rows = ascending(places.map(({ row }) => row));
    const columns = ascending(places.map(({ column }) => column));
    if (places.length > 1 && columns.length === 1) {
      return say.inColumn({ column: firstOf(columns), rows: lines("row", rows, joiner) });
    }
    const groups = rows.map((row) => {
      const across = places.filter((place) => place.row === row).map(({ column }) => column);
      return say.inRow({ row, columns: lines("column", across, joiner) });
    });
    // Without a semicolon, "column 2 or 4 or row 7" would run together.
    if (places.length > 2) return longList(groups, joiner);
    return (joiner === "and" ? allOf : anyOf)(groups);
  }

  /** Cells of a house that the sentence has just named. In a row, their columns say enough. */
  within({ kind }: House, cells: readonly number[], joiner: Joiner = "and"): Phrase {
    if (!isLine(kind)) return this.cells(cells, joiner);
    const across = kind === "row" ? "column" : "row";
    const numbers = cells.map((cell) => this.geometry.placeOf(cell)[across]);
    return lines(across, numbers, joiner);
  }

  house(house: House): Phrase {
    const [{ kind }, number] = [house, house.index + 1];
    if (isLine(kind)) return lines(kind, [number], "and");
    if (kind !== "box") return variantHouseName(house, this.geometry);
    const { boxWidth, boxHeight } = this.geometry;
    const isNamed = boxWidth === NAMED_BOXES && boxHeight === NAMED_BOXES;
    return (isNamed ? say.box : say.numberedBox)({ number });
  }

  houses(houses: readonly House[]): Phrase {
    const { kind } = firstOf(houses);
    if (!isLine(kind) || houses.some((house) => house.kind !== kind)) {
      const each = houses.map((house) => this.house(house));
      // A region is named by a cell, which has a comma.
      return houses.some((house) => house.kind === "region") ? longList(each, "and") : allOf(each);
    }
    const numbers = houses.map(({ index }) => index + 1);
    return lines(kind, numbers, "and");
  }

  /** The kind of house that two peers share. */
  shared(a: number, b: number): HouseKind {
    return this.geometry.sharedHouse(a, b) ?? "box";
  }
}

function lines(kind: "row" | "column", which: readonly number[], joiner: Joiner): Phrase {
  const numbers = ascending(which);
  if (joiner === "or") {
    return (kind === "row" ? say.anyRow : say.anyColumn)({ numbers: anyOf(numbers) });
  }
  const name = kind === "row" ? say.rows : say.columns;
  return name({ count: numbers.length, numbers: allOf(numbers) });
}

/** For items with commas of their own, which `Intl.ListFormat` cannot set apart. */
export function longList(items: readonly Phrase[], joiner: Joiner): Phrase {
  const end = joiner === "and" ? say.longListAnd : say.longListOr;
  return items.reduce((list, item, index) =>
    (index === items.length - 1 ? end : say.longList)({ list, item }),
  );
}
