/** The panel for drawing cages and regions. The board above it takes the taps and drags. */
import say from "#messages/rules";
import { button, icon, make, setAttributes } from "../../board/dom.js";
import { ERASE_ICON } from "../../board/keypad.js";
import { actionForKey, digitByPosition } from "../../board/keys.js";
import type { Notice } from "../../game/notice.js";
import { marked } from "../../game/overlay.js";
import { digitValue } from "../../puzzle/digits.js";
import { type Flaw, flawsOf } from "../../puzzle/faults.js";
import type { Rules } from "../../puzzle/rules.js";
import type { Host } from "../host.js";
import { CagePen, type Pen, RegionPen } from "./pens.js";
import type { Referee } from "./referee.js";
import { suspectsOverlay } from "./repairs.js";
import { describeFlaw } from "./wording.js";

type Tool = "cages" | "regions";

const FIGURES = Array.from("1234567890", Number);

const isOfRegions = ({ kind }: Flaw): boolean => kind === "no-region" || kind === "region-size";

/** Regions come first, while any are unfinished. */
const firstTool = (rules: Rules): Tool =>
  !rules.cages || flawsOf(rules).some(isOfRegions) ? "regions" : "cages";

export function openEditor(
  host: Host,
  referee: Referee,
  tool = firstTool(host.game.sheet.rules),
): void {
  const { game, t } = host;
  if (!game.sheet.rules[tool]) return;
  game.setMode("enter");
  const pen = tool === "cages" ? new CagePen(game) : new RegionPen(game);
  const onKey = (event: KeyboardEvent): boolean => takeKey(host, pen, event);
  const panel = host.openPanel({ title: say[tool](), name: "editor", keeps: "board", onKey });
  const { bar, body, signal, close } = panel;

  const other: Tool = tool === "cages" ? "regions" : "cages";
  if (game.sheet.rules[other])
    bar.append(button(t(say[other]()), () => openEditor(host, referee, other)));
  const done = button(t(say.done()), close, { class: "primary" });
  const keys = pen instanceof CagePen ? sumKeys(host, pen) : regionKeys(host, pen);
  keys.append(done);
  body.append(keys, make("p", { class: "aside keyboard-only" }, t(say.drawingKeys())));

  let stroke: readonly number[] = [];
  const onTap = (cell: number): void => pen.tap(cell);
  const onDrag = (path: readonly number[], hasEnded: boolean): void => {
    stroke = hasEnded ? [] : pen.crossed(path);
    if (hasEnded) {
      game.act({ type: "select", cell: path.at(-1) ?? 0 });
      pen.drag(path);
    } else render();
  };

  // Showing and saying change the game, which would call this again.
  let isRendering = false;
  function render(): void {
    if (isRendering) return;
    isRendering = true;
    const slip = slipIn(game.sheet.rules, pen);
    const cells = new Map([
      ...marked(stroke.length > 0 ? stroke : pen.cells, "chosen", say.chosenNote()),
      ...suspectsOverlay(referee.repairs ?? []),
      ...marked(slip?.cells ?? [], "flawed", say.suspectNote()),
    ]);
    game.show({ cells, onTap, onDrag }, signal);
    game.say(
      slip ? { text: describeFlaw(slip, game.sheet.rules), tone: "bad" } : advice(host, pen),
      signal,
    );
    isRendering = false;
  }
  // Once the panel has gone, its notice and overlay go too, and must not come back.
  game.subscribe(() => {
    if (game.state.mode !== "enter" || !game.sheet.rules[tool]) close();
    if (!signal.aborted) render();
  }, signal);
  render();
  host.focusBoard();
}

/** A flaw that is more than work in hand. */
function slipIn(rules: Rules, pen: Pen): Flaw | undefined {
  return flawsOf(rules).find(({ kind, cells }) => {
    const isInHand = cells.some((cell) => pen.cells.includes(cell));
    if (kind === "region-size") return cells.length > rules.size || !isInHand;
    if (kind === "sum") return !(isInHand && pen instanceof CagePen && pen.isMidSum);
    return kind === "cage-size";
  });
}

/** With none, the status line says where the grid stands. */
function advice({ game }: Host, pen: Pen): Notice | undefined {
  const { prompt } = pen;
  if (game.verdict?.solutions === "none") return undefined;
  if (prompt) return { text: prompt };
  if (pen instanceof CagePen)
    return game.verdict?.solutions === "one" ? { text: say.cagesDone(), tone: "good" } : undefined;
  return {
    text: game.sheet.rules.cages ? say.regionsThenCages() : say.regionsDone(),
    tone: "good",
  };
}

function sumKeys({ t }: Host, pen: CagePen): HTMLElement {
  const figures = FIGURES.map((figure) => button(String(figure), () => pen.type(figure)));
  const erase = button(icon(ERASE_ICON), () => pen.erase(), { class: "erase" });
  setAttributes(erase, { "aria-label": t(say.eraseSum()), title: t(say.eraseSum()) });
  return make(
    "fieldset",
    { class: "keypad sum-keys", "aria-label": t(say.sumKeys()) },
    ...figures,
    erase,
  );
}

function regionKeys({ t }: Host, pen: Pen): HTMLElement {
  return make(
    "div",
    { class: "buttons" },
    button(t(say.eraseRegion()), () => pen.erase()),
  );
}

/** No key is left to the board that would write a digit on it. */
function takeKey({ game, focusBoard }: Host, pen: Pen, event: KeyboardEvent): boolean {
  const { cursor } = game.state;
  const isInHand = pen.cells.includes(cursor);
  const action = actionForKey(event, game.geometry);
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
  // The board's own keys stop at its size, but a sum has all ten figures.
  const figure = isPlain ? (digitValue(event.key) ?? digitByPosition(event)) : undefined;

  if (figure !== undefined) {
    if (!(pen instanceof CagePen)) return true;
    if (!isInHand) pen.tap(cursor);
    pen.type(figure);
  } else if (action?.type === "move") {
    game.act(action);
    if (action.extend) pen.drag([cursor, game.state.cursor]);
  } else if (event.key === " ") pen.tap(cursor);
  else if (event.key === "Enter") game.act({ type: "select", cell: pen.free[0] ?? cursor });
  else if (action?.type === "backspace" || action?.type === "delete") {
    if (!isInHand) pen.pickUp(cursor);
    pen.erase();
  } else return isPlain && event.key.length === 1;
  focusBoard();
  return true;
}
