import { defineConfig } from "@playwright/test";
import { launchOptions, PHONE } from "./e2e/support/browser.ts";

export default defineConfig({
  testDir: "e2e",
  testIgnore: "screenshots/**",
  fullyParallel: true,
  // Many tests spend their time waiting out the double-tap guard.
  workers: 4,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: !!process.env.CI,
  reporter: "list",
  use: { ...PHONE, launchOptions, reducedMotion: "reduce", actionTimeout: 15_000 },
});
