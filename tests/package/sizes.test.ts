import { expect, test } from "vitest";
import { measureSizes } from "../../scripts/sizes.js";

test.each(measureSizes().filter(({ budget }) => budget))(
  "$name is within its budget of $budget bytes",
  ({ bytes, budget }) => {
    // Each holds a wasm module, so a much smaller figure means that a file was missed.
    expect(bytes).toBeGreaterThan(15_000);
    expect(bytes).toBeLessThanOrEqual(budget);
  },
);
