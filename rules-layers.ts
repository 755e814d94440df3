import { fileURLToPath } from "node:url";
import type { Alias } from "vite";

/** The app reaches the rules through an entry point for each layer. The package publishes only its root. */
export const RULES_LAYERS: Alias = {
  find: /^@quantum-sheet\/rules\/(\w+)$/,
  replacement: fileURLToPath(new URL("src/rules/", import.meta.url)).concat("$1/index.ts"),
};
