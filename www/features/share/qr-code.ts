/** Draws a QR code. It is loaded on demand, with its library. */
import { encode } from "uqr";
import { makeSvg } from "../../board/dom.js";

/** The margin that the standard asks for, in modules. */
const QUIET_ZONE = 4;

/** Black on white in every theme, because many scanners cannot read the reverse. */
export function qrCode(text: string, label: string): SVGElement {
  const { data, size } = encode(text, { border: QUIET_ZONE, boostEcc: true });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const viewBox = `0 0 ${size} ${size}`;
  return makeSvg(
    "svg",
    { viewBox, role: "img", "aria-label": label, "shape-rendering": "crispEdges" },
    makeSvg("rect", { width: size, height: size, fill: "#fff" }),
    makeSvg("path", { d: squares.join(""), fill: "#000" }),
  );
}
