import { expect, test } from "vitest";
import say from "#messages/board";
import { englishWording, withWording } from "../../www/element/wording.js";
import { ENGLISH, translator } from "../../www/i18n/translate.js";
import RELEASED from "../fixtures/element-wording.json";

test("reading the wording gives every key and sentence that was released", () => {
  expect(englishWording()).toEqual(RELEASED);
});

test("a site's sentence is plain text with names in braces, and never ICU", () => {
  const wording = { clash: "L'{digit} {ailleurs} dans {house} #", box: "le carré {" };
  const t = translator(withWording(ENGLISH, wording));
  const clash = say.clash({ digit: 5, row: 1, column: 2, house: say.box() });
  expect([t(clash), t(say.solve())]).toEqual(["L'5 {ailleurs} dans le carré { #", "Solve"]);
});
