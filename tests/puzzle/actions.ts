import fc from "fast-check";

const between = (min: number, max: number) => fc.integer({ min, max });
const write = fc.record({ type: fc.constant("write"), digit: between(0, 9) });

/** Any run of what the keyboard, the mouse and the keypad can do. */
export const anyActions = fc.array(
  fc.oneof(
    { arbitrary: write, weight: 3 },
    fc.record({ type: fc.constant("select"), cell: between(0, 80), extend: fc.boolean() }),
    fc.record({ type: fc.constant("mark"), digit: between(1, 9) }),
    fc.record({ type: fc.constant("move"), rows: between(-8, 8), columns: between(-8, 8) }),
    fc.record({ type: fc.constantFrom("delete", "backspace", "undo", "redo", "switch-tool") }),
  ),
  { maxLength: 120, size: "max" },
);
