/**
 * Bytes as ASCII that needs no escaping in a string or an inline script. A low byte is one
 * character, and any other has a page mark before it. Unlike base64 this keeps repeats aligned,
 * and unlike hex it keeps them close, so it gzips to within 2% of the bytes themselves.
 */

const PAGE_MARKS = ["", " ", "!"];

const PRINTABLE = /* @__PURE__ */ Array.from({ length: 92 }, (_, at) =>
  String.fromCharCode(35 + at),
);
const ALPHABET = /* @__PURE__ */ PRINTABLE.join("").replace(/[$'<\\`]/g, "");

export function bytesToText(bytes: Uint8Array): string {
  const write = (byte: number): string =>
    `${PAGE_MARKS[Math.floor(byte / ALPHABET.length)]}${ALPHABET[byte % ALPHABET.length]}`;
  return Array.from(bytes, write).join("");
}

export function textToBytes(text: string): Uint8Array<ArrayBuffer> {
  const values = new Uint8Array(128);
  for (let value = 0; value < ALPHABET.length; value++) values[ALPHABET.charCodeAt(value)] = value;
  const bytes = new Uint8Array(text.length);
  let length = 0;
  for (let at = 0; at < text.length; at++) {
    // The page marks are the two characters after the controls, which end at 31.
    const page = text.charCodeAt(at) - 31;
    const first = page < PAGE_MARKS.length ? page * ALPHABET.length : 0;
    bytes[length++] = first + (values[text.charCodeAt(first ? ++at : at)] ?? 0);
  }
  return bytes.subarray(0, length);
}
