import { expect, test } from "vitest";
import { generate } from "../../../www/api/variant-generate.js";
import { countSolutions } from "../../../www/api/variant-solving.js";
import { likeliest } from "../../../www/features/rules/standing.js";
import { flawsOf } from "../../../www/puzzle/faults.js";
import { geometryOf } from "../../../www/puzzle/geometry.js";
import { neighboursOf, withCage } from "../../../www/puzzle/rule-edits.js";
import { sameRules } from "../../../www/puzzle/rules.js";
import { sameCells } from "../../../www/puzzle/sheet.js";
import { repairedRules } from "../../../www/puzzle/slips.js";
import { findRepairs } from "../../../www/worker/variant-repairs.js";
import { EVERYDAY_SETS, readVariantSet, VARIANT_SETS } from "../../variants/sets.js";

/** Where the repair that gives back `meant` stands among the likeliest, from 1, and their number. */
function rankOf(slipped, meant) {
  const search = findRepairs(slipped);
  let step = search.next();
  while (!step.done) step = search.next();
  const repairs = likeliest(step.value);
  const restores = ({ slip }) =>
    sameRules(repairedRules(slipped.rules, slip), meant.rules) &&
    sameCells(
      slipped.givens.map((digit, cell) =>
        slip.kind === "given" && slip.cell === cell ? slip.digit : digit,
      ),
      meant.givens,
    );
  return { rank: repairs.findIndex(restores) + 1, count: repairs.length };
}

test("each kind of slip is among the likeliest repairs", () => {
  const killer = generate({ kind: "killer", size: 6, level: "easy", seed: 1 });
  const jigsaw = generate({ kind: "jigsaw", size: 6, level: "easy", seed: 1 });
  const geometry = geometryOf(killer.rules);
  const { cages } = killer.rules;
  const recaged = (...changed) => ({ ...killer, rules: changed.reduce(withCage, killer.rules) });
  const kinds = [
    [
      jigsaw,
      [...jigsaw.givens.keys()]
        .filter((cell) => jigsaw.givens[cell])
        .map((cell) => ({
          ...jigsaw,
          givens: jigsaw.givens.map((digit, at) => (at === cell ? (digit % 6) + 1 : digit)),
        })),
    ],
    [killer, cages.map((cage) => recaged({ ...cage, sum: cage.sum + 1 }))],
    [
      killer,
      cages
        .slice(1)
        .map((cage) => recaged({ ...cage, sum: cages[0].sum }, { ...cages[0], sum: cage.sum })),
    ],
    [
      killer,
      cages.flatMap((cage) =>
        neighboursOf(cage.cells[0], geometry)
          .filter((cell) => cages[geometry.cageOf(cell)].cells.length === 2)
          .map((cell) => recaged({ ...cage, cells: [...cage.cells, cell] })),
      ),
    ],
  ];
  for (const [meant, slips] of kinds) {
    const unsolvable = slips
      .filter((one) => flawsOf(one.rules).length === 0 && countSolutions(one) === 0)
      .slice(0, 3);
    expect(unsolvable.length).toBeGreaterThan(0);
    for (const slipped of unsolvable) expect(rankOf(slipped, meant).rank).toBeGreaterThan(0);
  }
}, 60_000);

test.skipIf(!VARIANT_SETS)(
  "in the set of slips, the true repair is always among the likeliest",
  () => {
    const originals = EVERYDAY_SETS.filter((name) => name !== "slips").flatMap(readVariantSet);
    const shape = ({ rules, givens }) =>
      JSON.stringify([
        rules.size,
        rules.regions,
        rules.diagonals,
        rules.windows,
        rules.cages?.map(({ cells }) => cells),
        givens.map((digit) => +(digit > 0)),
      ]);
    const byShape = new Map(originals.map((puzzle) => [shape(puzzle), puzzle]));
    const found = readVariantSet("slips")
      // Some were made from puzzles that are in no set, so their true repair is not known.
      .filter((slipped) => slipped.solutions === 0 && byShape.has(shape(slipped)))
      .map((slipped) => ({
        isKiller: Boolean(slipped.rules.cages),
        ...rankOf(slipped, byShape.get(shape(slipped))),
      }));
    for (const isKiller of [false, true]) {
      const some = found.filter((one) => one.isKiller === isKiller);
      const alone = some.filter(({ count }) => count === 1).length;
      const most = Math.max(...some.map(({ count }) => count));
      console.log(
        `${isKiller ? "Sums" : "Givens"}: ${some.length} slips, ${alone} named alone, at most ${most} repairs`,
      );
      expect(alone).toBeGreaterThan(some.length / 2);
    }
    expect(found.filter(({ rank }) => rank === 0)).toEqual([]);
  },
  300_000,
);
