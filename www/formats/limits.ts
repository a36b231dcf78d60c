/** The most that one input may hold: 100 MB, as a file or as text in UTF-8. */
export const MAX_BYTES = 100_000_000;

/** The most puzzles that one input may hold. */
export const MAX_PUZZLES = 1_000_000;
