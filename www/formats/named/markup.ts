/** XML, whose attributes and elements are fields, and HTML, which is read as the text it shows. */
import { type Handler, Parser } from "htmlparser2";
import { isShuffled } from "../cells.js";
import { Fields } from "../fields.js";
import type { Findings } from "../findings.js";
import { Rewritten } from "../rewritten.js";
import { readText } from "../text.js";
import { HtmlText } from "./html-text.js";

const MARKUP = /^\s*<[a-z][\w:-]*[\s>]|<(?:\?xml|!doctype|opensudoku|table|html|tr)[\s>]/i;
const HTML = /<(?:html|body|table|tr|div|p|pre|code|br|li|a|span)[\s/>]/i;
/** Elements that hold one row each, and so make one field together. */
const ROW = /^(?:row|line|r)\d?$/;
/** The parser's cost grows with the depth. */
const DEEPEST = 500;
/** How far into its tag a value is looked for, to give its place. */
const LONGEST_TAG = 500;

/** The entities that can stand for a blank, a space or a mark. The build leaves out the others. */
const ENTITIES: Readonly<Record<string, string>> = {
  ...{ amp: "&", lt: "<", gt: ">", quot: '"', apos: "'", period: ".", lowbar: "_", vert: "|" },
  ...{ nbsp: " ", ensp: " ", emsp: " ", thinsp: " ", numsp: " ", zwnj: "", zwj: "", shy: "" },
  ...{ middot: "·", bull: "•", sdot: "⋅", times: "×", hellip: "…" },
  ...{ minus: "-", ndash: "-", mdash: "-" },
};

const ENTITY = /&(?:#(x[\da-f]{1,5}|\d{1,6})|([a-z]+));|&(nbsp)/gi;

function decoded(text: string): string {
  return text.replace(ENTITY, (all, code, name, bare) => {
    if (code) return String.fromCodePoint(Number(`0${code}`));
    return Object.hasOwn(ENTITIES, name ?? bare) ? (ENTITIES[name ?? bare] as string) : all;
  });
}

export function readMarkup(text: string, findings: Findings): boolean {
  if (!MARKUP.test(text)) return false;
  if (!HTML.test(text)) return readXml(text, findings);
  const shown = showHtml(text, findings);
  if (shown) readText(shown.text, findings, (at) => shown.originOf(at));
  return shown !== undefined;
}

/** What HTML shows, with each table as a spreadsheet's tab-parted rows. */
export function tablesAsText(html: string): string | undefined {
  return showHtml(html)?.text.replace(/^\n+|(?<=\n\n)\n+/g, "");
}

function showHtml(html: string, findings?: Findings): Rewritten | undefined {
  const shown = new Rewritten();
  return walk(html, (place) => new HtmlText(shown, place), findings) ? shown : undefined;
}

function readXml(xml: string, findings: Findings): boolean {
  const fields = new Fields(xml, findings);
  const open = [{ key: "", name: "" }];
  let [text, at] = ["", 0];
  /** The numbers of the rows in `text`. */
  let order = "";
  const endText = (): void => {
    const { name = "", key = "" } = open.at(-1) ?? {};
    if (isShuffled(order)) findings.report({ kind: "labelsOutOfOrder", at });
    else if (/\S/.test(text)) fields.read({ key, name, text, at });
    [text, order] = ["", ""];
  };
  const handler = (place: () => number): Partial<Handler> => ({
    onopentag(name, attributes) {
      const values = Object.values(attributes);
      if (ROW.test(name) && values.every(({ length }) => length < 9)) {
        order += /\d/.exec(name + values.join())?.[0] ?? "";
        return;
      }
      endText();
      const key = `${name} ${attributes.key ?? ""}`;
      open.push({ key, name });
      fields.open();
      if (/^cages?$/.test(name)) fields.markOtherRules();
      for (const [attribute, value] of Object.entries(attributes)) {
        const inTag = xml.slice(place(), place() + value.length + LONGEST_TAG).indexOf(value);
        const field = { key: `${key}@${attribute}`, name: attribute, text: value };
        fields.read({ ...field, at: place() + Math.max(inTag, 0) });
      }
    },
    ontext(more) {
      if (!text) at = place();
      text += more;
    },
    onclosetag(name) {
      if (name !== open.at(-1)?.name) text += "\n";
      else {
        endText();
        open.pop();
        if (fields.close()) fields.markOtherRules();
      }
    },
    onend: endText,
  });
  const isWalked = walk(xml, handler, findings, true);
  fields.finish();
  return isWalked && findings.events > 0;
}

/** Returns whether it reached the end. Whatever never closes is reported, as the parser drops it. */
function walk(
  text: string,
  handlerFor: (place: () => number) => Partial<Handler>,
  findings?: Findings,
  xmlMode = false,
): boolean {
  let depth = 0;
  let isCut = false;
  const handler = handlerFor(() => parser.startIndex);
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes, isImplied) {
        if (++depth > DEEPEST) parser.pause();
        isCut ||= depth > DEEPEST;
        for (const [key, value] of Object.entries(attributes)) attributes[key] = decoded(value);
        handler.onopentag?.(name.toLowerCase(), attributes, isImplied);
      },
      onclosetag(name, isImplied) {
        depth--;
        handler.onclosetag?.(name.toLowerCase(), isImplied);
      },
      ontext: (data) => handler.ontext?.(decoded(data)),
      oncomment(data) {
        const isOpen = data.includes("<!--") || text[parser.endIndex] !== ">";
        if (isOpen) findings?.report({ kind: "cutOff", at: parser.startIndex });
      },
      onend() {
        const at = text.lastIndexOf("<");
        if (/^<[a-z][^>]*$/i.test(text.slice(at))) findings?.report({ kind: "cutOff", at });
        handler.onend?.();
      },
    },
    { xmlMode, recognizeCDATA: true, decodeEntities: false },
  );
  parser.end(text);
  return !isCut;
}
