import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SudokuSolverElement } from "../../dist/lib/element.js";

const { customElements } = JSON.parse(readFileSync("package.json", "utf8"));
const [declaration] = JSON.parse(readFileSync(customElements, "utf8")).modules[0].declarations;
const namesOf = (list) => list.map(({ name }) => name).sort();
const DOCS = readFileSync("docs/embedding.md", "utf8");

test("the manifest has the element's attributes, members and variables", () => {
  expect(namesOf(declaration.attributes)).toEqual(
    [...SudokuSolverElement.observedAttributes, "name"].sort(),
  );
  expect(
    namesOf(declaration.members).filter((name) => !(name in SudokuSolverElement.prototype)),
  ).toEqual([]);
  const read = readFileSync("dist/lib/embed.js", "utf8").matchAll(
    /(?<=var\()--ninefold-[a-z][a-z-]*/g,
  );
  expect(namesOf(declaration.cssProperties)).toEqual([...new Set([...read].flat())].sort());
});

test("the manual explains all that the manifest lists", () => {
  const { attributes, members, events, cssProperties, cssParts } = declaration;
  const names = namesOf([...attributes, ...members, ...events, ...cssProperties, ...cssParts]);
  expect(names.filter((name) => !new RegExp(`\`${name}(\\(\\))?\``).test(DOCS))).toEqual([]);
});
