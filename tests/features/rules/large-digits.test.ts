import { expect, test } from "vitest";
import { actionForKey } from "../../../www/board/keys.js";
import { LargeDigits } from "../../../www/features/rules/large-digits.js";
import { digitsIn } from "../../../www/puzzle/masks.js";
import { emptySheet } from "../../../www/puzzle/sheet.js";
import { gameOf } from "./session.js";

function typing(size: number, mode) {
  const game = gameOf(emptySheet({ size }), mode);
  const clock = { time: 0 };
  const digits = new LargeDigits(game, () => clock.time);
  const type = (keys: string) => {
    for (const key of keys) {
      const press = { key, code: "" };
      const action = actionForKey(press, game.geometry);
      if (!digits.take(press) && action) game.act(action);
    }
  };
  return { game, clock, type };
}

test.each([
  [16, "121 21710.gA1b", [12, 1, 2, 1, 7, 10, 0, 16, 10, 1, 11]],
  [12, "1213dc", [12, 1, 3, 12, 0]],
  [9, "12a3", [1, 2, 3, 0]],
])("in Enter, size %i reads %j", (size, keys, givens) => {
  const { game, type } = typing(size, "enter");
  type(keys);
  expect([...game.sheet.givens.slice(0, givens.length)]).toEqual(givens);
});

test("with letters shown, a figure is always a cell of its own", () => {
  const { game, type } = typing(16, "enter");
  game.update({ aids: { ...game.state.aids, letters: true } });
  type("12C");
  expect([...game.sheet.givens.slice(0, 3)]).toEqual([1, 2, 12]);
});

test("in Play, two figures join only if they come together, as one step", () => {
  const { game, clock, type } = typing(16, "play");
  type("p14p");
  expect(digitsIn(game.sheet.marks[0])).toEqual([14]);
  type("15");
  expect([game.sheet.entries[0], game.state.past.length]).toEqual([15, 2]);
  type("1");
  clock.time += 2000;
  type("2");
  expect(game.sheet.entries[0]).toBe(2);
});
