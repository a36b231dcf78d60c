import type { Plugin } from "vite";

/**
 * htmlparser2 carries the names of all HTML's 2,000 entities, which are most of its size. The
 * reader turns its decoding off, and decodes the few that a puzzle can hold, so the table can go.
 */
export function noHtmlEntities(): Plugin {
  return {
    name: "no-html-entities",
    enforce: "pre",
    transform: (code, id) =>
      id.endsWith("decode-data-html.js") && code.includes("const htmlDecodeTree")
        ? "export const htmlDecodeTree = [];"
        : null,
  };
}
