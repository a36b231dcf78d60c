/** Small variants for tests of the page. */

export const SOLVED_4 = Uint8Array.from("1234341221434321", Number);

/** It has one solution, `SOLVED_4`, and no givens. */
export const KILLER_4 = {
  size: 4,
  cages: [
    { sum: 4, cells: [0, 4] },
    { sum: 5, cells: [1, 2] },
    { sum: 4, cells: [3] },
    { sum: 5, cells: [7, 11] },
    { sum: 5, cells: [5, 6] },
    { sum: 2, cells: [8] },
    { sum: 1, cells: [9] },
    { sum: 7, cells: [12, 13] },
    { sum: 7, cells: [10, 14, 15] },
  ],
};
