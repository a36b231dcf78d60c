/** Deals puzzles out to pages, and their answers to pages of their own. */
import say from "#messages/worksheets";
import { countSolutions, solve } from "../../../api/core.js";
import type { Translate } from "../../../i18n/translate.js";
import { withAnswers } from "../../../puzzle/edits.js";
import { isClassic } from "../../../puzzle/rules.js";
import { type Sheet, sheetOf } from "../../../puzzle/sheet.js";
import { type Solutions, solutionsFor } from "../../../puzzle/solutions.js";
import type { Figure, PaperPage } from "../printout.js";
import type { Order } from "./order.js";

/** Answers are only read, so they can be small whatever the size of the puzzles. */
const ANSWERS_PER_PAGE = 6;

export interface Exercise {
  readonly number: number;
  readonly puzzle: Sheet;
  /** With no solution, it is the puzzle again. */
  readonly answer: Sheet;
  readonly solutions: Solutions;
}

/** A variant is one that was made for a set, and has its answers. */
export function exercise(sheet: Sheet, number: number): Exercise {
  const { givens, rules } = sheet;
  if (!isClassic(rules))
    return { number, puzzle: sheetOf(givens, rules), answer: sheet, solutions: "one" };
  const solution = solve(givens);
  const answer = solution ? withAnswers(sheetOf(givens), solution) : sheetOf(givens);
  const solutions = solutionsFor(countSolutions(givens));
  return { number, puzzle: sheetOf(givens), answer, solutions };
}

export interface Layout extends Pick<Order, "title" | "perPage" | "hasKey"> {
  /** Where the puzzles came from, for the foot of each page. */
  readonly source: string;
}

export function worksheetPages(
  t: Translate,
  exercises: readonly Exercise[],
  { title: given, perPage, hasKey, source }: Layout,
): PaperPage[] {
  const title = given.trim() || t(say.defaultTitle());
  const deal = (figures: Figure[], top: Omit<PaperPage, "figures">): PaperPage[] => {
    const total = Math.ceil(figures.length / top.slots);
    return Array.from({ length: total }, (_, index) => ({
      ...top,
      figures: figures.slice(index * top.slots, (index + 1) * top.slots),
      footer: [source, t(say.pageOf({ page: index + 1, total }))],
    }));
  };
  const puzzles = exercises.map(({ number, puzzle }) => ({
    caption: t(say.caption({ number, solutions: "one" })),
    sheet: puzzle,
  }));
  const answers = exercises.map(({ number, answer, solutions }) => ({
    caption: t(say.caption({ number, solutions })),
    sheet: answer,
  }));
  return [
    ...deal(puzzles, { title, slots: perPage, nameLabel: t(say.nameLine()) }),
    ...deal(hasKey ? answers : [], { title: t(say.keyTitle({ title })), slots: ANSWERS_PER_PAGE }),
  ];
}
