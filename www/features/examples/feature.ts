import say from "#messages/page";
import { sheetOf } from "../../puzzle/sheet.js";
import type { Feature } from "../host.js";
import { EXAMPLE_NAMES, example } from "../known-puzzles.js";

export const examples: Feature = ({ open }) => ({
  commands: EXAMPLE_NAMES.map((name) => ({
    id: `example-${name}`,
    label: say.example({ name }),
    enter: "examples",
    play: "examples",
    run: () => open({ sheet: sheetOf(example(name)), mode: "enter", origin: { kind: "example" } }),
  })),
});
