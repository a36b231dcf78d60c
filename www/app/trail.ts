/**
 * The tab's history. Back closes a panel or a menu, and otherwise returns to the game before.
 *
 * A panel or a menu covers the game with one more entry. When it is closed on screen, that entry
 * is left in place as a spare, to be used again or passed over. So the page never goes back by
 * itself, which would race with whatever the person does next.
 */

interface Entry {
  /** The id of the game that the entry shows. */
  readonly game: string;
  /** Whether it was pushed for a panel or a menu, over another entry of the same game. */
  readonly isCover?: boolean;
}

export class Trail {
  #isCovered = false;
  /** The entry that the tab is on. `history.state` is already the next one when Back is heard. */
  #here: Entry | undefined = entryIn(history.state);
  #uncover: () => void = () => undefined;
  #return: (game: string) => void = () => undefined;

  constructor() {
    addEventListener("popstate", ({ state }) => this.#arrive(entryIn(state)));
  }

  /** The game of the tab's present entry, which a reload keeps. */
  get game(): string | undefined {
    return this.#here?.game;
  }

  /** `listener` closes the topmost panel or menu. */
  onUncover(listener: () => void): void {
    this.#uncover = listener;
  }

  /** `listener` puts a game back on the board. */
  onReturn(listener: (game: string) => void): void {
    this.#return = listener;
  }

  /** Notes that another game is on the board. `replace` drops the one before from the trail. */
  visit(game: string, how: "push" | "replace" = "push"): void {
    const here = this.#here;
    if (game === here?.game) return;
    // A cover's entry lies over the game before, so taking it over keeps that game behind this one.
    this.#write({ game }, !here || here.isCover ? "replace" : how);
    this.cover(this.#isCovered);
  }

  cover(isCovered: boolean): void {
    const here = this.#here;
    this.#isCovered = isCovered;
    if (isCovered && here && !here.isCover) this.#write({ ...here, isCover: true }, "push");
  }

  #arrive(entry: Entry | undefined): void {
    const left = this.#here;
    this.#here = entry;
    // An entry that is not ours is a link that was just followed, and is about to be opened.
    if (!entry) return;
    if (entry.game !== left?.game) this.#return(entry.game);
    else if (left.isCover && this.#isCovered) this.#uncover();
    else if (left.isCover) history.back();
  }

  #write(entry: Entry, how: "push" | "replace"): void {
    this.#here = entry;
    try {
      if (how === "push") history.pushState(entry, "");
      else history.replaceState(entry, "");
    } catch {
      // Safari refuses more than 100 changes in ten seconds. Back then skips a step.
    }
  }
}

function entryIn(state: unknown): Entry | undefined {
  return typeof (state as Entry | null)?.game === "string" ? (state as Entry) : undefined;
}
