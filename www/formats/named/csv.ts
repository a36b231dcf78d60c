/** CSV and TSV with a puzzle in each record: in one column, or in 81 numbered ones. */
import { dsvFormat } from "d3-dsv";
import { Fields } from "../fields.js";
import { type Findings, OTHER_RULES } from "../findings.js";

const SAMPLE_SIZE = 20_000;
const MOST_COLUMNS = 300;
/** Lines above the header, with words but no delimiter and no cells; and Excel's `sep=`. */
const TITLES = /^\ufeff?(?:(?:sep=.|(?!.*[\d.]{9})[\p{L}`][^,;\t\r\n]*)[\r\n]+){0,9}/u;
const isComment = ([first = ""]: readonly string[]): boolean =>
  /^(?:#(?! ?\d*$)|\/\/|```)/.test(first);
const isRecord = (record: readonly string[]): boolean =>
  record.some((field) => field.trim()) && !isComment(record);

export function readCsv(input: string, findings: Findings): boolean {
  const titles = TITLES.exec(input.slice(0, SAMPLE_SIZE))?.[0] ?? "";
  if (OTHER_RULES.test(titles) || /\d\W+\d\W+\d\W+\d|#v|\dx\d/.test(titles)) return false;
  const text = input.slice(titles.length);
  const format = [",", ";", "\t"]
    .map((delimiter) => dsvFormat(delimiter))
    .find((each) => holdsRecords(each.parseRows(text.slice(0, SAMPLE_SIZE)).filter(isRecord)));
  if (!format) return false;

  const fields = new Fields(input, findings);
  const lineEnd = /\r\n?|\n|$/g;
  let start = input.length - text.length;
  let names: string[] = [];
  let grids: number[][] = [];
  let width: number | undefined;
  let isWellFormed = true;
  const readRecord = (record: string[], source: string): void => {
    const isHeading = findings.events === 0 && !record.some((field) => /[\d.]{9}/.test(field));
    // Files that were joined have their header more than once.
    const mayBeHeader = isHeading || (record[grids[0]?.[80] ?? -1]?.length ?? 0) > 1;
    const numbered = mayBeHeader ? numberedColumns(record) : [];
    if (numbered.length > 0) grids = numbered;
    else if (grids.length === 0) readValues(record, source, isHeading);
    else {
      for (const columns of grids) {
        const cells = columns.map((column) => record[column]?.trim());
        const text = cells.map((cell) => cell || "0").join(" ");
        if (cells.some(Boolean)) fields.read({ key: `${columns[0]}`, name: "", text, at: start });
      }
    }
    if (isHeading && record.every((field) => !/^[\d.]/.test(field))) names = record;
  };
  const readValues = (record: string[], source: string, isHeading: boolean): void => {
    const [first = "", ...others] = record;
    const isTitle = /^total/i.test(first) || (!/\d/.test(first) && !others.some(Boolean));
    // No column is named by a decimal, so this is a record whose puzzle was cut short.
    const hasRating = others.some((field) => /^\d+\.\d+$/.test(field));
    let from = 0;
    for (const [column, field] of record.entries()) {
      const [name, text] = [names[column] ?? "", field.replace(/^="(.*)"$/, "$1")];
      from = Math.max(from, source.indexOf(text, from));
      const value = { key: String(column), name, text, at: start + from };
      // pandas names a lone column "0", over an empty corner.
      if (!isHeading || first) {
        fields.read(value, (isHeading && !hasRating) || isTitle || (text !== "" && text === name));
      }
      from += text.length;
    }
  };
  format.parseRows(text, (record) => {
    lineEnd.lastIndex = start;
    for (const _ of record.join().split(/\r\n?|\n/)) lineEnd.test(input);
    const end = lineEnd.lastIndex;
    if (isWellFormed && isRecord(record)) {
      width ??= record.length;
      // A quote that never closes swallows the records after it.
      isWellFormed = record.length === width && input.slice(start, end).split('"').length % 2 === 1;
      fields.open();
      if (isWellFormed) readRecord(record, input.slice(start, end));
      fields.close();
    }
    start = end;
    return null;
  });
  fields.finish();
  return isWellFormed && findings.count > 0;
}

function holdsRecords([first = [], ...others]: readonly string[][]): boolean {
  if (first.length < 2 || others[0]?.length !== first.length) return false;
  const holdsPuzzle = (record: string[]): boolean =>
    record.filter((field) => field.trim()).length > 1 && record.some((field) => field.length >= 81);
  const records = [first, ...others];
  return records.some(holdsPuzzle) || records.some((each) => numberedColumns(each).length > 0);
}

/** Each grid's 81 columns, in the order of their names, such as 0 to 80, c1 to c81 or r1c1. */
function numberedColumns(names: readonly string[]): number[][] {
  const families = new Map<string, Map<number, number>>();
  for (const [column, name] of names.slice(0, MOST_COLUMNS).entries()) {
    const numbers = name.match(/\d+/g) ?? [];
    if (/^\W*[cx]\D*\d\D*[ry]/i.test(name)) numbers.reverse();
    const family = name.replace(/\d+/g, "#").trim();
    const columns = families.get(family) ?? new Map<number, number>();
    families.set(family, columns.set(Number(numbers.join("")), column));
  }
  // One numbering may run on through the solution, or through a few other fields.
  return [...families.values()].flatMap((columns) => {
    const numbers = [...columns.keys()].sort((a, b) => a - b);
    // A row's number and a column's, read as one number, skip one at the end of each row.
    const isRegular = [0, 1].some((skip) =>
      numbers.every((number, at) => number - at - skip * Math.floor(at / 9) === numbers[0]),
    );
    const sorted = numbers.map((number) => columns.get(number) as number);
    const count = isRegular && sorted.length % 81 < 9 ? Math.floor(sorted.length / 81) : 0;
    return Array.from({ length: count }, (_, grid) => sorted.slice(grid * 81, (grid + 1) * 81));
  });
}
