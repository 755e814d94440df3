import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config.ts";

export default defineConfig({ ...tests, testDir: ".", testIgnore: [], outputDir: "../../test-results/screenshots" });
