// A pseudo-locale: English, with every letter of the catalogue in its full-width form. Any plain
// letter that a page built with it shows has come from somewhere else.
import { parse } from "@messageformat/parser";

export const widened = (text: string) =>
  text.replace(/[A-Za-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

function written(token): string {
  if (token.type === "content")
    return widened(token.value).replace(/'/g, "''").replace(/[{}]+/g, "'$&'");
  if (token.type === "octothorpe") return "#";
  if (token.type === "argument") return `{${token.arg}}`;
  if (token.type === "function") {
    const style = token.param?.map(({ value }) => value).join("");
    return `{${token.arg}, ${token.key}${style ? `, ${style}` : ""}}`;
  }
  const cases = token.cases.map(({ key, tokens }) => `${key} {${tokens.map(written).join("")}}`);
  const offset = token.pluralOffset ? `offset:${token.pluralOffset} ` : "";
  return `{${token.arg}, ${token.type}, ${offset}${cases.join(" ")}}`;
}

export const pseudo = (message: string) => parse(message).map(written).join("");
