/**
 * Where things are in a list of equal rows. An *offset* is how far the view is from the top of
 * the whole list, in pixels. It equals the scroll position until the list is taller than a browser
 * lets an element be. Past that, the scroll bar covers the list in proportion.
 */

/** Firefox stops near 17.9 million pixels, and Chromium at 33.5 million device pixels. */
export const TALLEST = 6_000_000;

/** Rows drawn beyond each edge, because the browser scrolls before it tells the page. */
const SPARE_ROWS = 12;

export class ListGeometry {
  /** The height to give the scrolled element. */
  readonly height: number;
  /** The pixels of list that pass for each pixel scrolled. */
  readonly scale: number;
  readonly #lastOffset: number;

  constructor(
    readonly count: number,
    readonly rowHeight: number,
    readonly viewHeight: number,
  ) {
    const whole = count * rowHeight;
    this.height = Math.min(whole, TALLEST);
    this.#lastOffset = Math.max(0, whole - viewHeight);
    this.scale = whole > TALLEST ? this.#lastOffset / (TALLEST - viewHeight) : 1;
  }

  clamp(offset: number): number {
    return Math.max(0, Math.min(offset, this.#lastOffset));
  }

  /** The offset nearest to `offset` that shows the whole of a row. */
  reveal(index: number, offset: number): number {
    const top = index * this.rowHeight;
    return this.clamp(Math.min(top, Math.max(offset, top + this.rowHeight - this.viewHeight)));
  }

  rowsToDraw(offset: number): number[] {
    const first = Math.max(0, Math.floor(offset / this.rowHeight) - SPARE_ROWS);
    const end = Math.ceil((offset + this.viewHeight) / this.rowHeight) + SPARE_ROWS;
    return Array.from({ length: Math.min(end, this.count) - first }, (_, row) => first + row);
  }
}
