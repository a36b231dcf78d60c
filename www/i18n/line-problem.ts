import say from "#messages/board";
import type { LineProblem } from "../puzzle/line.js";
import type { Phrase } from "./phrase.js";

export function describeLineProblem(problem: LineProblem): Phrase {
  switch (problem.kind) {
    case "character":
      return say.badCharacter(problem);
    case "length":
      return say.badLength(problem);
    case "row":
      return say.badRow(problem);
    case "spacing":
      return say.badSpacing();
  }
}
