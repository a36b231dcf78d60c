import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, chromiumPath } from "./scripts/browsers.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "*.spec.ts",
  forbidOnly: true,
  fullyParallel: true,
  reporter: "list",
  // Only guards against hangs. No test asserts on time.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    actionTimeout: 45_000,
    launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_FLAGS },
    // Tests of the service worker allow it. Elsewhere it would hide the requests a test watches.
    serviceWorkers: "block",
  },
});
