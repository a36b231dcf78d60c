import { makeSvg } from "../board/dom.js";
import { type Drawing, drawSheet } from "../formats/svg.js";
import type { Sheet } from "../puzzle/sheet.js";

/** The picture that `format` writes, as an element. Whatever holds it gives it a name. */
export function sheetPicture(sheet: Sheet): SVGElement {
  const picture = build(drawSheet(sheet));
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

function build({ tag, attributes, children = [] }: Drawing): SVGElement {
  const built = children.map((child) => (typeof child === "number" ? String(child) : build(child)));
  return makeSvg(tag, attributes, ...built);
}
