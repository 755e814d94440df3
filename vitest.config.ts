import { defineConfig } from "vitest/config";
import { RULES_LAYERS } from "./rules-layers.ts";

export default defineConfig({
  resolve: { alias: [RULES_LAYERS] },
  test: {
    include: ["src/**/*.test.ts"],
    testTimeout: 60_000,
    isolate: false,
    maxWorkers: 2,
    setupFiles: ["fake-indexeddb/auto"],
  },
});
