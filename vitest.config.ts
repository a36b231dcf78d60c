import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    maxWorkers: "100%",
    // Only a guard against hangs. No test asserts on time.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
