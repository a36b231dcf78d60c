/** CSV and TSV with a puzzle in each record: in one column, or in 81 numbered ones. */
import { dsvFormat } from "d3-dsv";
import { Fields, namesOtherRules } from "../fields.js";
import { type Findings, OTHER_RULES } from "../findings.js";

const SAMPLE_SIZE = 20_000;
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
  let firstCell = -1;
  let width: number | undefined;
  let isWellFormed = true;
  const readRecord = (record: string[], source: string): void => {
    const isHeading = findings.events === 0 && !record.some((field) => /[\d.]{9}/.test(field));
    const mayBeNumbers = isHeading || /8[01]$/.test(record[firstCell + 80] ?? "");
    if (mayBeNumbers && numberedFrom(record) >= 0) firstCell = numberedFrom(record);
    else if (firstCell >= 0) {
      const cells = record.slice(firstCell, firstCell + 81).map((cell) => cell.trim() || "0");
      const text = cells.join(" ");
      if (/[\d.]/.test(record.slice(firstCell).join(""))) {
        fields.read({ key: "", name: "", text, at: start });
      }
    } else readValues(record, source, isHeading);
    if (isHeading && record.every((field) => !/^[\d.]/.test(field))) names = record;
  };
  const readValues = (record: string[], source: string, isHeading: boolean): void => {
    const firstPuzzle = findings.count;
    const [first = "", ...others] = record;
    const isTitle = /^total/i.test(first) || (!/\d/.test(first) && !others.some(Boolean));
    // No column is named by a decimal, so this is a record whose puzzle was cut short.
    const hasRating = others.some((field) => /^\d+\.\d+$/.test(field));
    let [from, hasOtherRules] = [0, false];
    for (const [column, field] of record.entries()) {
      const [name, text] = [names[column] ?? "", field.replace(/^="(.*)"$/, "$1")];
      from = Math.max(from, source.indexOf(text, from));
      const value = { key: String(column), name, text, at: start + from };
      // pandas names a lone column "0", over an empty corner.
      if (namesOtherRules(name, text)) hasOtherRules = true;
      else if (!isHeading || first) {
        fields.read(value, (isHeading && !hasRating) || isTitle || (text !== "" && text === name));
      }
      from += text.length;
    }
    if (hasOtherRules) findings.rejectFrom(firstPuzzle, "otherRules");
  };
  format.parseRows(text, (record) => {
    lineEnd.lastIndex = start;
    for (const _ of record.join().split(/\r\n?|\n/)) lineEnd.test(input);
    const end = lineEnd.lastIndex;
    if (isWellFormed && isRecord(record)) {
      width ??= record.length;
      // A quote that never closes swallows the records after it.
      isWellFormed = record.length === width && input.slice(start, end).split('"').length % 2 === 1;
      if (isWellFormed) readRecord(record, input.slice(start, end));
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
  return numberedFrom(first) >= 0 || [first, ...others].some(holdsPuzzle);
}

/** Where 81 columns start whose names count up, such as 0 to 80 or c1 to c81; or -1. */
function numberedFrom(names: readonly string[]): number {
  const numbers = names.slice(0, 200).map((name) => Number(/\d+$/.exec(name.slice(-9))?.[0]));
  const counts = (first: number, from: number): boolean =>
    first <= 1 && numbers.slice(from, from + 81).filter((n, at) => n === first + at).length === 81;
  return numbers.findIndex(counts);
}
