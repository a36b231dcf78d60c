/** Going into Play and out of it, and its tools. */
import board from "#messages/board";
import modes from "#messages/game";
import say from "#messages/play";
import {
  backToGivens,
  checkEntries,
  fillMarks,
  revealCell,
  startPlaying,
} from "../../game/playing.js";
import { hasClues } from "../../puzzle/sheet.js";
import type { Feature } from "../host.js";

export const play: Feature = ({ game, closePanel, focusBoard, panelName }) => {
  /** A verb works on the person's own sheet, so a panel that shows another makes way. */
  const onBoard = (verb: (on: typeof game) => void) => (): void => {
    if (panelName() && game.state.overlay?.sheet) closePanel();
    verb(game);
  };
  const start = (): void => {
    if (!hasClues(game.sheet)) {
      game.say({ text: say.needsGivens() });
      return;
    }
    closePanel();
    startPlaying(game);
    focusBoard();
  };
  const editGivens = (): void => {
    closePanel();
    game.setMode("enter", { text: say.editingGivens() });
    focusBoard();
  };
  return {
    commands: [
      { id: "play", label: say.play(), enter: "second", needsPuzzle: true, run: start },
      {
        id: "check",
        label: say.check(),
        enter: "game",
        play: "second",
        needsPuzzle: true,
        needsVerdict: true,
        run: onBoard(checkEntries),
      },
      {
        id: "pencil",
        label: board.pencil(),
        play: "second",
        isPressed: () => game.state.otherTool,
        run: () => game.act({ type: "switch-tool" }),
      },
      {
        id: "reveal",
        label: say.reveal(),
        play: "game",
        needsVerdict: true,
        run: onBoard(revealCell),
      },
      { id: "fill-marks", label: say.fillMarks(), play: "game", run: onBoard(fillMarks) },
      {
        id: "restart",
        label: say.backToGivens(),
        enter: "game",
        play: "game",
        needsPuzzle: true,
        run: onBoard(backToGivens),
      },
      { id: "edit-givens", label: modes.editGivens(), play: "game", run: editGivens },
    ],
  };
};
