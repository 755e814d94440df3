import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the package's root exports what its README promises, and nothing else", async () => {
  const rows = readFileSync(new URL("README.md", import.meta.url), "utf8").match(/^\| `.*?\|/gm);
  const promised = rows.flatMap((cell) => [...cell.matchAll(/`(\w+)[^`]*`/g)].map(([, name]) => name));
  expect(Object.keys(await import("./index.ts")).sort()).toEqual([...promised, "FileError"].sort());
});
