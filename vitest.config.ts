import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@quantum-sheet/rules": fileURLToPath(new URL("src/rules/index.ts", import.meta.url)) } },
  test: { include: ["src/**/*.test.ts"], testTimeout: 60_000, isolate: false },
});
