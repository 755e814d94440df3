import { defineConfig } from "@playwright/test";
import { launchOptions } from "../e2e/support/browser.ts";

/** The runner is used only for its browser and its TypeScript. Nothing here passes or fails on a time. */
export default defineConfig({
  testMatch: "*.bench.ts",
  outputDir: "../test-results/bench",
  workers: 1,
  timeout: 1_200_000,
  reporter: "dot",
  use: { launchOptions, actionTimeout: 60_000 },
});
