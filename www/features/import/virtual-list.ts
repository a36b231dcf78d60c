/** An ARIA listbox of any length, which keeps only the rows near its view in the document. */
import { make, setAttributes } from "../../board/dom.js";
import { ListGeometry } from "./list-geometry.js";

export interface ListOptions {
  readonly count: number;
  readonly makeRow: (index: number) => HTMLElement;
  readonly onChoose: (index: number) => void;
}

const ROW_EMS = 2.2;

export class VirtualList {
  readonly element: HTMLElement;
  readonly #options: ListOptions;
  readonly #track = make("div");
  readonly #rows = new Map<number, HTMLElement>();
  #geometry: ListGeometry;
  /** The row that keys move from. It stays when the highlight goes. */
  #selected = 0;
  #isHighlighted = true;
  #offset = 0;
  /** The scroll position that goes with `#offset`, which is finer where the list is scaled. */
  #scrollTop = 0;

  constructor(options: ListOptions) {
    this.#options = options;
    this.element = make(
      "div",
      { class: "virtual-list", role: "listbox", tabindex: 0 },
      this.#track,
    );
    this.#geometry = this.#measure();
    this.element.addEventListener("scroll", () => this.#followScroll());
    this.element.addEventListener("keydown", (event) => this.#onKey(event));
    if (this.#geometry.scale > 1) {
      this.element.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
    }
    // This also brings the place back when the list returns to the document.
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  get current(): number {
    return this.#selected;
  }

  /** Goes to a row, as the person asked. */
  choose(index: number): void {
    this.highlight(Math.max(0, Math.min(index, this.#options.count - 1)));
    this.#options.onChoose(this.#selected);
  }

  highlight(index: number | undefined): void {
    this.#isHighlighted = index !== undefined;
    this.#selected = index ?? this.#selected;
    this.#moveTo(index === undefined ? this.#offset : this.#geometry.reveal(index, this.#offset));
  }

  /** Makes the rows afresh. */
  refresh(): void {
    this.#rows.clear();
    this.#track.replaceChildren();
    this.#draw();
  }

  #measure(): ListGeometry {
    // Out of the document, it has no font yet.
    const em = Number.parseFloat(getComputedStyle(this.element).fontSize) || 15;
    const rowHeight = Math.round(ROW_EMS * em);
    return new ListGeometry(this.#options.count, rowHeight, this.element.clientHeight);
  }

  #fit(): void {
    if (!this.element.isConnected) return;
    this.#geometry = this.#measure();
    this.#track.style.height = `${this.#geometry.height}px`;
    this.#track.style.setProperty("--row-height", `${this.#geometry.rowHeight}px`);
    this.#moveTo(this.#geometry.reveal(this.#selected, this.#offset));
  }

  #moveTo(offset: number): void {
    this.#offset = this.#geometry.clamp(offset);
    this.element.scrollTop = this.#offset / this.#geometry.scale;
    this.#scrollTop = this.element.scrollTop;
    this.#draw();
  }

  #followScroll(): void {
    const { scrollTop } = this.element;
    if (scrollTop === this.#scrollTop) return;
    this.#scrollTop = scrollTop;
    this.#offset = this.#geometry.clamp(scrollTop * this.#geometry.scale);
    this.#draw();
  }

  /** Left to the browser, one notch of the wheel would leap over rows of a scaled list. */
  #onWheel(event: WheelEvent): void {
    if (event.ctrlKey) return;
    event.preventDefault();
    const { rowHeight, viewHeight } = this.#geometry;
    const pixelsPerUnit = [1, rowHeight, viewHeight][event.deltaMode] ?? 1;
    this.#moveTo(this.#offset + event.deltaY * pixelsPerUnit);
  }

  #onKey(event: KeyboardEvent): void {
    const { count, rowHeight, viewHeight } = this.#geometry;
    const page = Math.max(1, Math.floor(viewHeight / rowHeight));
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page };
    const step = { ...steps, End: count, Home: -count, Enter: 0, " ": 0 }[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    this.choose(this.#selected + step);
  }

  #draw(): void {
    // The selected row stays however far away it is, since a screen reader is on it.
    const wanted = new Set(this.#geometry.rowsToDraw(this.#offset)).add(this.#selected);
    for (const [index, row] of this.#rows) {
      if (wanted.has(index)) continue;
      row.remove();
      this.#rows.delete(index);
    }
    let next: HTMLElement | null = null;
    for (const index of [...wanted].sort((a, b) => b - a)) {
      const row: HTMLElement = this.#rows.get(index) ?? this.#addRow(index, next);
      row.style.top = `${index * this.#geometry.rowHeight - this.#offset + this.#scrollTop}px`;
      setAttributes(row, {
        "aria-selected": String(this.#isHighlighted && index === this.#selected),
      });
      next = row;
    }
    setAttributes(this.element, { "aria-activedescendant": `list-row-${this.#selected}` });
  }

  #addRow(index: number, next: HTMLElement | null): HTMLElement {
    const row = this.#options.makeRow(index);
    setAttributes(row, {
      id: `list-row-${index}`,
      role: "option",
      "aria-posinset": index + 1,
      "aria-setsize": this.#options.count,
    });
    row.addEventListener("click", () => this.choose(index));
    this.#rows.set(index, row);
    return this.#track.insertBefore(row, next);
  }
}
