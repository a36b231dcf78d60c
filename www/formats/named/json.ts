/** JSON, also with comments or as one object a line. Its strings and arrays of cells are fields. */
import { visit } from "jsonc-parser";
import { FLAGS } from "../copies.js";
import { Fields, namesOtherRules } from "../fields.js";
import type { Findings } from "../findings.js";

interface Container {
  readonly isArray: boolean;
  /** The path to it, which is the same for every record of a list. */
  readonly key: string;
  readonly at: number;
  /** The property being read. An array takes its own. */
  name: string;
  length: number;
}

/** What may stand before it: a code fence, or a few comments. */
const START = /^\s*(?:(?:```|# |\/\/).*[\r\n]\s{0,9}){0,9}(?=[[{])/;
const ROW = /\[[^[\]{},]*(?:,[^[\]{},]*){0,18}\]/.source;
/** An array of plain values, or of short such arrays: room for one grid, and no more. */
const ONE_GRID = new RegExp(`\\[(?:[^[\\]{}]*|\\s*${ROW}(?:\\s*,\\s*${ROW}){0,18}\\s*)\\]`, "y");
/** The parser recurses. */
const DEEPEST = 100;
const NOT_JSON = new Error();

export function readJson(input: string, findings: Findings): boolean {
  const start = START.exec(input)?.[0].length;
  if (start === undefined) return false;
  // In brackets, one object a line is an array that lacks only its commas.
  const text = `[${" ".repeat(start)}${input.slice(start).replace(/\n```\s*$/, "")}\n]`;
  const fields = new Fields(input, findings);
  const open: Container[] = [];

  const nextKey = (): string => {
    const [parent, grandparent] = [open.at(-1), open.at(-2)];
    if (!parent?.isArray) return `${parent?.key}.${parent?.name.replace(/\d+/g, "")}`;
    // An array in an array is a record, whose values are known by their places.
    const isRecord = open.length > 2 && grandparent?.isArray;
    return `${parent.key}[${isRecord ? parent.length++ : ""}]`;
  };
  const onValue = (value: string, offset: number): void => {
    const { name, isArray } = open.at(-1) as Container;
    const isFlags = FLAGS.test(name) && /^\[(?:[\s,[\]]*(?:true|false)){81}[\s\]]*$/.test(value);
    const text = isFlags ? value.replaceAll("true", "1").replaceAll("false", "0") : value;
    fields.read({ key: nextKey(), name, text, at: offset - 1 }, isArray);
  };
  /** Returns whether to go inside. */
  const onBegin = (isArray: boolean, at: number): boolean => {
    const parent = open.at(-1);
    ONE_GRID.lastIndex = at;
    const [whole] = (parent && isArray && ONE_GRID.exec(text)) || [];
    const isLeaf = whole && !whole.match(/"[^"]*"/g)?.some(({ length }) => length > 30);
    if (open.length > DEEPEST) throw NOT_JSON;
    const isRules = isArray && parent && namesOtherRules(parent.name, text.slice(at, at + 80));
    if (isRules) fields.markOtherRules();
    else if (isLeaf) onValue(whole, at);
    open.push({ isArray, key: isLeaf ? "" : nextKey(), at, name: parent?.name ?? "", length: 0 });
    fields.open();
    return !isLeaf && !isRules;
  };
  const onEnd = (): void => {
    const { at, isArray } = open.pop() as Container;
    const parent = open.at(-1);
    if (!fields.close() || /symm/i.test(parent?.name ?? "")) return;
    // The rules may have an object to themselves, beside the givens.
    if (parent && (isArray || !parent.isArray)) fields.markOtherRules();
    else findings.report({ kind: "otherRules", at: at - 1 });
  };

  try {
    visit(
      text,
      {
        onObjectBegin: (at) => onBegin(false, at),
        onArrayBegin: (at) => onBegin(true, at),
        onObjectEnd: onEnd,
        onArrayEnd: onEnd,
        onObjectProperty: (name) => {
          (open.at(-1) as Container).name = name;
        },
        onLiteralValue: (value, at, length) => {
          if (typeof value === "string") onValue(value, at + 1);
          else onValue(text.slice(at, at + length), at);
        },
        onError: (_, at) => {
          if (open.length !== 1 || text[at] !== "{") throw NOT_JSON;
        },
      },
      { allowTrailingComma: true },
    );
  } catch (error) {
    if (error !== NOT_JSON) throw error;
    return false;
  }
  fields.finish();
  // A grid may also be spread over several values, as in `{"row1": […], "row2": […]}`.
  return findings.count > 0;
}
