/**
 * What taps, drags and keys do to cages and regions, with no DOM. Copying a killer takes no gesture
 * but its own: drag a cage, type its sum, drag the next.
 *
 * A group is a cage or a region. It is open while it is unfinished: a cage until it has a sum, a
 * region until it has all its cells. Taps shape an open group, and begin another after a closed one.
 */
import say from "#messages/rules";
import type { Game } from "../../game/game.js";
import type { Phrase } from "../../i18n/phrase.js";
import { coverOf, regionsOf, sumRange } from "../../puzzle/faults.js";
import {
  neighboursOf,
  uncaged,
  withCage,
  withLastRegion,
  withRegion,
  withRules,
} from "../../puzzle/rule-edits.js";
import { type Cage, NONE, type Rules } from "../../puzzle/rules.js";

export abstract class Pen {
  protected readonly game: Game;
  /** A cell of the group in hand. Groups are renumbered by edits and by Undo, but cells are not. */
  protected held: number | undefined;

  constructor(game: Game) {
    this.game = game;
  }

  /** The cells of the group in hand. */
  get cells(): readonly number[] {
    return this.held === undefined ? [] : this.groupAt(this.held);
  }

  /** The cells that are in no group. */
  get free(): number[] {
    return this.game.geometry.cells.filter((cell) => this.groupAt(cell).length === 0);
  }

  /** What to do next, or `undefined` if all is drawn. */
  abstract get prompt(): Phrase | undefined;

  tap(cell: number): void {
    const { cells } = this;
    if (this.groupAt(cell).length === 0) this.draw([cell], this.isOpen ? this.held : undefined);
    else if (this.isOpen && cells.includes(cell)) {
      this.held = cells.find((other) => other !== cell);
      this.commit(this.without([cell]));
    } else this.pickUp(cell);
  }

  /** A drag that starts inside a group adds to it. The cells that it crosses leave their own. */
  drag(path: readonly number[]): void {
    const cells = this.crossed(path);
    const [first = 0] = cells;
    this.draw(cells, this.groupAt(first).length > 0 ? first : this.continued(cells));
  }

  pickUp(cell: number): void {
    this.held = cell;
    this.game.update({});
  }

  erase(): void {
    this.commit(this.without(this.cells));
  }

  /** A quick finger is seen only here and there along a straight line. */
  crossed(path: readonly number[]): number[] {
    const { geometry } = this.game;
    return path.flatMap((to, at) => {
      const from = path[at - 1] ?? to;
      const rows = geometry.rowOf(to) - geometry.rowOf(from);
      const columns = geometry.columnOf(to) - geometry.columnOf(from);
      const length = rows && columns ? 0 : Math.abs(rows + columns);
      const step = (n: number): number =>
        geometry.moved(from, Math.sign(rows) * n, Math.sign(columns) * n);
      return [...Array.from({ length }, (_, n) => step(n)), to];
    });
  }

  protected get rules(): Rules {
    return this.game.sheet.rules;
  }

  protected commit(rules: Rules): void {
    this.game.commit(withRules(this.game.sheet, rules));
  }

  protected abstract get isOpen(): boolean;
  protected abstract groupAt(cell: number): readonly number[];
  protected abstract without(cells: readonly number[]): Rules;
  /** Adds cells to the group of the cell `into`, or makes a group of them, and takes it in hand. */
  protected abstract draw(cells: readonly number[], into: number | undefined): void;
  /** A cell of the group that a drag from a free cell carries on, if it does not begin one. */
  protected abstract continued(cells: readonly number[]): number | undefined;
}

export class CagePen extends Pen {
  /** The rules as the last figure left them, if another may follow it. */
  #typed: Rules | undefined;

  /** Whether the sum in hand is only the first figure of one. */
  get isMidSum(): boolean {
    const cage = this.#cageAt(this.held);
    if (!cage || !this.#mayGoOn) return false;
    const { least, most } = sumRange(
      Math.min(this.rules.size, cage.cells.length),
      this.game.geometry.digits,
    );
    return cage.sum < least && cage.sum * 10 <= most;
  }

  get prompt(): Phrase | undefined {
    const cage = this.#cageAt(this.held);
    const count = coverOf(this.rules).uncaged.length;
    if (cage?.sum === 0) return say.typeSum({ count: cage.cells.length });
    if (cage && this.isMidSum) return say.typingSum({ sum: cage.sum });
    if (count === 0) return undefined;
    return cage ? say.cageDone({ sum: cage.sum, count }) : say.drawCage();
  }

  /** A figure goes on the end of a sum that is being typed, and otherwise begins the sum afresh. */
  type(figure: number): void {
    const cage = this.#cageAt(this.held);
    if (!cage) return;
    const sum = (this.#mayGoOn ? cage.sum * 10 : 0) + figure;
    const { most } = sumRange(this.rules.size, this.game.geometry.digits);
    const rules = withCage(this.rules, { ...cage, sum });
    // A second figure is always kept, so that an impossible sum is named, and not taken for another.
    this.#typed = sum < 10 || sum * 10 <= most ? rules : undefined;
    this.commit(rules);
    // If the sum was this already, the sheet has kept its rules.
    if (this.#typed && this.rules !== rules) {
      this.#typed = this.rules;
      this.game.update({});
    }
  }

  override pickUp(cell: number): void {
    this.#typed = undefined;
    super.pickUp(cell);
  }

  /** Takes the sum first, and the cage the second time. */
  override erase(): void {
    const cage = this.#cageAt(this.held);
    if (cage?.sum) this.commit(withCage(this.rules, { ...cage, sum: 0 }));
    else super.erase();
  }

  get #mayGoOn(): boolean {
    return this.#typed === this.rules;
  }

  #cageAt(cell: number | undefined): Cage | undefined {
    return cell === undefined ? undefined : this.rules.cages?.[this.game.geometry.cageOf(cell)];
  }

  protected get isOpen(): boolean {
    return this.#cageAt(this.held)?.sum === 0;
  }

  protected groupAt(cell: number): readonly number[] {
    return this.#cageAt(cell)?.cells ?? [];
  }

  protected without(cells: readonly number[]): Rules {
    return uncaged(this.rules, cells);
  }

  protected draw(cells: readonly number[], into: number | undefined): void {
    const { sum = 0, cells: before = [] } = this.#cageAt(into) ?? {};
    this.held = cells[0];
    this.commit(withCage(this.rules, { sum, cells: [...before, ...cells] }));
  }

  /** Some people draw every cage before they type any sum. */
  protected continued(): undefined {
    return undefined;
  }
}

export class RegionPen extends Pen {
  get prompt(): Phrase | undefined {
    const { size } = this.rules;
    const [count, free] = [this.cells.length, this.free.length];
    if (count > 0 && count < size) return say.regionSoFar({ count, size });
    if (free === 0) return undefined;
    return count > 0 ? say.regionDone({ count: free }) : say.drawRegion({ size });
  }

  protected get isOpen(): boolean {
    const count = this.cells.length;
    return count > 0 && count !== this.rules.size;
  }

  protected groupAt(cell: number): readonly number[] {
    const { geometry } = this.game;
    const region = geometry.boxOf(cell);
    return region === NONE
      ? []
      : geometry.cells.filter((other) => geometry.boxOf(other) === region);
  }

  protected without(cells: readonly number[]): Rules {
    return withRegion(this.rules, cells, NONE);
  }

  protected draw(cells: readonly number[], into: number | undefined): void {
    // With every number in use, the cells join the region that lacks the most.
    const sizes = regionsOf(this.rules).map(({ length }) => length);
    const region =
      into === undefined ? sizes.indexOf(Math.min(...sizes)) : this.game.geometry.boxOf(into);
    this.held = cells[0];
    this.commit(withLastRegion(withRegion(this.rules, cells, region)));
  }

  /** Few regions can be drawn in one stroke. */
  protected continued(cells: readonly number[]): number | undefined {
    const own = this.cells;
    const touches = cells.some((cell) =>
      neighboursOf(cell, this.game.geometry).some((next) => own.includes(next)),
    );
    return touches && own.length < this.rules.size ? this.held : undefined;
  }
}
