/** `undefined` if storage is blocked or full, or a text is not JSON. */
export function tried<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
