import board from "#messages/board";
import say from "#messages/page";
import { blankOpening } from "../../puzzle/progress.js";
import type { Feature } from "../host.js";

/** Clearing opens an empty grid as a game of its own, so it destroys nothing. */
export const clear: Feature = ({ open }) => {
  const run = (): void => open(blankOpening());
  return {
    commands: [
      { id: "clear", label: board.clear(), enter: "game", play: "game", run },
      { id: "empty-grid", label: say.emptyGrid(), enter: "starts", play: "starts", run },
    ],
  };
};
