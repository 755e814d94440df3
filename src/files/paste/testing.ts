import { readFileSync } from "node:fs";

export function sample(name: string): string {
  return readFileSync(new URL(`../../../e2e/fixtures/paste/${name}`, import.meta.url), "utf8");
}
