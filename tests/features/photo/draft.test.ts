import { expect, test } from "vitest";
import { confirmed, draftOf, revise } from "../../../www/features/photo/draft.js";
import { NEWSPAPER, toGrid } from "../../support/puzzles.js";

const START = draftOf({
  givens: toGrid(NEWSPAPER),
  entries: toGrid("..4".padEnd(81, ".")),
  doubtful: [2, 4, 9],
});
const cellOf = ({ sheet, cursor }) => [cursor, sheet.givens[cursor], sheet.entries[cursor]];

test("a digit keeps its cell's ink, and the switch moves it between print and pen", () => {
  const retyped = revise(START, { type: "write", digit: 1 });
  const printed = revise(retyped, { type: "switch-tool" });
  const erased = revise(printed, { type: "delete" });
  expect([retyped, printed, erased].map(cellOf)).toEqual([
    [2, 0, 1],
    [2, 1, 0],
    [2, 0, 0],
  ]);
  expect(retyped.doubtful).toEqual([4, 9]);
});

test("a blank can be given pen", () => {
  const actions = [
    { type: "select", cell: 3 },
    { type: "switch-tool" },
    { type: "write", digit: 6 },
  ];
  expect(cellOf(actions.reduce(revise, START))).toEqual([3, 0, 6]);
});

test("looking at a cell leaves its doubt, and confirming goes round the rest", () => {
  const last = revise(START, { type: "select", cell: 9 });
  expect(last.doubtful).toEqual([2, 4, 9]);
  expect(confirmed(last)).toMatchObject({
    cursor: 2,
    doubtful: [2, 4],
    isPen: true,
    sheet: START.sheet,
  });
});
