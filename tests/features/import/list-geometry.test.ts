import fc from "fast-check";
import { expect, test } from "vitest";
import { ListGeometry, TALLEST } from "../../../www/features/import/list-geometry.js";

const lists = fc
  .tuple(
    fc.oneof(fc.integer({ min: 2, max: 50 }), fc.integer({ min: 2, max: 1_000_000 })),
    fc.constantFrom(24, 32, 64),
    fc.integer({ min: 64, max: 900 }),
  )
  .map((sizes) => new ListGeometry(...sizes));

test("the scroll bar's end is the list's end, within the height that browsers allow", () => {
  const property = fc.property(lists, ({ count, rowHeight, viewHeight, height, scale }) => {
    expect(height).toBeLessThanOrEqual(TALLEST);
    expect((height - viewHeight) * scale + viewHeight).toBeCloseTo(count * rowHeight);
  });
  fc.assert(property, { seed: 6 });
});

test("any row can be brought wholly into view, and is then among the few drawn", () => {
  const property = fc.property(lists, fc.nat(), fc.nat(), (list, anyRow, anyOffset) => {
    const index = anyRow % list.count;
    const offset = list.reveal(index, list.clamp(anyOffset % (list.count * list.rowHeight)));
    const top = index * list.rowHeight - offset;
    expect(top).toBeGreaterThanOrEqual(0);
    expect(top + list.rowHeight).toBeLessThanOrEqual(list.viewHeight);
    expect(list.reveal(index, offset)).toBe(offset);

    const rows = list.rowsToDraw(offset);
    expect(rows).toContain(index);
    expect(rows.length).toBeLessThan(70);
    expect(rows.filter((row) => row < 0 || row >= list.count)).toEqual([]);
  });
  fc.assert(property, { seed: 6 });
});
