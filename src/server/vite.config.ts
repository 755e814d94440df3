import { defineConfig } from "vite";

/** The command is one file with its libraries inside, so an installed package has no dependencies. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "src/server/command.ts",
    outDir: "bin",
    target: "node20",
    rolldownOptions: { output: { entryFileNames: "quantum-sheet.js" } },
  },
});
