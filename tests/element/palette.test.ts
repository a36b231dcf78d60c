import fc from "fast-check";
import { expect, test } from "vitest";
import { contrast, derivePalette } from "../../www/element/palette.js";

const PAPER = { light: [255, 254, 251], dark: [25, 26, 29] };
const channel = fc.integer({ min: 0, max: 255 });
const colour = fc.tuple(channel, channel, channel);
const theme = fc.constantFrom("light", "dark");

test("contrast is WCAG's", () => {
  expect(contrast([0, 0, 0], [255, 255, 255])).toBeCloseTo(21);
  expect(contrast([118, 118, 118], [255, 255, 255])).toBeCloseTo(4.54);
});

test.each([
  ["background"],
  ["ink"],
  ["accent"],
  ["on-accent"],
  ["ink", "accent"],
  ["danger", "good"],
])("whatever a site sets %s to, every digit and Solve can be read", (...names) => {
  const property = fc.property(fc.tuple(colour, colour), theme, (colours, wanted) => {
    const site = Object.fromEntries(names.map((name, at) => [name, colours[at]]));
    const palette = derivePalette(site, wanted);
    const shown = { ...site, ...palette.derived };
    const paper = site.background ?? PAPER[palette.theme];
    for (const name of ["ink", "accent", "danger", "good", "muted"]) {
      expect(contrast(shown[name], paper), name).toBeGreaterThanOrEqual(
        palette.derived[name] ? 4.5 : 3,
      );
    }
    const fill = shown.fill ?? site.accent ?? shown.accent;
    expect(contrast(shown["on-accent"], fill)).toBeGreaterThanOrEqual(4.5);
  });
  fc.assert(property, { seed: 5 });
});

test("a site's legible colour, or one that it chose with its background, is left as it is", () => {
  const [red, yellow] = [
    [255, 0, 0],
    [255, 255, 0],
  ] as const;
  expect(derivePalette({ accent: red }, "light").derived.accent).toBeUndefined();
  expect(derivePalette({ accent: yellow, background: [255, 255, 255] }, "dark")).toMatchObject({
    theme: "light",
  });
  expect(
    derivePalette({ accent: yellow, background: [255, 255, 255] }, "dark").derived.accent,
  ).toBeUndefined();
  expect(derivePalette({}, "dark")).toEqual({ theme: "dark", derived: {} });
});
