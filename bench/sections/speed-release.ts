/** The shipped wasm beside that of the first release, in Node. */
import { solveMany } from "../../www/api/core.js";
import { RELEASE, startRelease } from "../speed/build-release.js";
import { race, split, timed } from "../speed/race.js";
import { printMeanLead, threeDigits } from "../speed/report.js";
import { permutedSet, SET_NAMES } from "../speed/sets.js";
import { printTable } from "../table.js";

export default async function speedBesideRelease(): Promise<void> {
  const rivals = [timed(solveMany), timed((await startRelease()).solveMany)];
  const rows = SET_NAMES.map((set) => {
    const [now = NaN, before = NaN] = race(rivals, split(permutedSet(set), 50));
    return { set, now, before, lead: before / now };
  });
  printTable(
    ["Set", "Now, µs", `${RELEASE}, µs`, "Lead"],
    rows.map(({ set, now, before, lead }) => [
      set,
      threeDigits(now),
      threeDigits(before),
      `${lead.toFixed(2)}×`,
    ]),
  );
  printMeanLead(rows.map(({ set, now, before }) => ({ set, ninefold: now, sudoku: before })));
}
