import say from "#messages/board";
import { solveGame } from "../../game/solving.js";
import type { Feature } from "../host.js";

export const solve: Feature = ({ game, closePanel, run }) => ({
  commands: [
    {
      id: "solve",
      label: say.solve(),
      enter: "lead",
      play: "game",
      needsPuzzle: true,
      needsVerdict: true,
      run: () => {
        closePanel();
        solveGame(game);
        if (game.verdict?.solutions === "none") run("diagnose");
      },
    },
  ],
});
