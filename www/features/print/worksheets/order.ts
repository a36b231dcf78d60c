/**
 * What to print, and its link: `#set1=<name>&title=<text>&count=<n>&page=<n>&key=<yes or no>`.
 * Every field is required, and no value of the last begins another, so a link cut anywhere is
 * refused. A page that knows only puzzle links (`#v1=`) passes it over.
 */
import { MOST_PUZZLES, readName, type SetName, spell } from "./set.js";

export const PER_PAGE = [1, 2, 4, 6] as const;
export const LONGEST_TITLE = 80;

export interface Order {
  readonly name: SetName;
  /** The person's own text. If it is empty, the pages have a standard title. */
  readonly title: string;
  readonly count: number;
  readonly perPage: (typeof PER_PAGE)[number];
  readonly hasKey: boolean;
}

export type SetLink =
  | { readonly kind: "set"; readonly order: Order }
  | { readonly kind: "version"; readonly version: string }
  | { readonly kind: "damaged"; readonly field: "set1" | "title" | "count" | "page" | "key" };

export function setFragment({ name, title, count, perPage, hasKey }: Order): string {
  const fields = { set1: spell(name), title, count: `${count}`, page: `${perPage}` };
  return `#${new URLSearchParams({ ...fields, key: hasKey ? "yes" : "no" })}`;
}

/** `fragment` begins with `#set` and a version. Unknown fields are passed over. */
export function readSetFragment(fragment: string): SetLink {
  const version = /\d+/.exec(fragment)?.[0] ?? "";
  if (version !== "1") return { kind: "version", version: version.slice(0, 6) };
  const fields = new URLSearchParams(fragment.slice(1).replaceAll("&amp;", "&"));

  const { mix, level, code } = readName(fields.get("set1") ?? "");
  if (!level || !code) return { kind: "damaged", field: "set1" };
  const title = fields.get("title");
  if (title === null || title.length > LONGEST_TITLE) return { kind: "damaged", field: "title" };
  const count = wholeNumber(fields.get("count") ?? "", MOST_PUZZLES);
  if (!count) return { kind: "damaged", field: "count" };
  const perPage = PER_PAGE.find((slots) => `${slots}` === fields.get("page"));
  if (!perPage) return { kind: "damaged", field: "page" };
  // A link at the end of a sentence may take its punctuation along.
  const key = /^(yes|no)\W*$/.exec(fields.get("key") ?? "")?.[1];
  if (!key) return { kind: "damaged", field: "key" };
  const name = { mix, level, code };
  return { kind: "set", order: { name, title, count, perPage, hasKey: key === "yes" } };
}

/** `undefined` unless the text is a whole number from 1 to `most`. */
export function wholeNumber(text: string, most: number): number | undefined {
  const number = /^\d+$/.test(text) ? Number(text) : 0;
  return number >= 1 && number <= most ? number : undefined;
}
