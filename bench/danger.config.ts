import { defineConfig } from "vite";

export default defineConfig({ publicDir: false, build: { ssr: "bench/danger.ts", outDir: "test-results/danger" } });
