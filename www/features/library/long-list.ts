/** A list of rows of one height, of which only those near the view are in the document. */
import { make, setAttributes } from "../../board/dom.js";

/** Rows beyond each edge, so that Tab and a quick flick always find one. */
const SPARE_ROWS = 8;

export class LongList<Item> {
  readonly element: HTMLElement;
  readonly #list = make("ul");
  readonly #makeRow: (item: Item) => HTMLElement;
  #items: readonly Item[] = [];
  #rows = new Map<Item, HTMLElement>();

  constructor(makeRow: (item: Item) => HTMLElement, signal: AbortSignal) {
    this.#makeRow = makeRow;
    this.element = make("div", { class: "long-list" }, this.#list);
    this.element.addEventListener("scroll", () => this.#draw());
    const observer = new ResizeObserver(() => this.#draw());
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  /** An item that was shown before keeps its row, and so any focus or text in it. */
  show(items: readonly Item[]): void {
    this.#items = items;
    this.#list.style.setProperty("--rows", String(items.length));
    this.#draw();
  }

  #draw(): void {
    const items = this.#items;
    const { scrollTop, clientHeight } = this.element;
    const rowHeight = this.#list.offsetHeight / items.length || Number.POSITIVE_INFINITY;
    const first = Math.max(0, Math.floor(scrollTop / rowHeight) - SPARE_ROWS);
    const end = Math.ceil((scrollTop + clientHeight) / rowHeight) + SPARE_ROWS;
    const rows = new Map(
      items.slice(first, end).map((item) => [item, this.#rows.get(item) ?? this.#makeRow(item)]),
    );
    for (const [item, row] of this.#rows) if (!rows.has(item)) row.remove();
    this.#rows = rows;
    for (const [at, row] of [...rows.values()].entries()) {
      row.style.setProperty("--row", String(first + at));
      setAttributes(row, { "aria-posinset": first + at + 1, "aria-setsize": items.length });
      const there = this.#list.children[at] ?? null;
      if (there !== row) this.#list.insertBefore(row, there);
    }
  }
}
