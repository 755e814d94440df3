import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

const ROOT = new URL(".", import.meta.url);

const sources = readdirSync(ROOT, { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith(".ts") && !/\.test\.ts$|^testing\.ts$|^(dist|node_modules)\//.test(file));

const imports = sources.flatMap((file) =>
  [...readFileSync(new URL(file, ROOT), "utf8").matchAll(/(?:from |import ?\(?)"(\.[^"]+)"/g)].map(([, path]) => [
    file,
    posix.join(posix.dirname(file), path),
  ]),
);

/** The folders where two files' paths part. A file that lies right there stands for that folder itself. */
function parting(...files) {
  const [one, other] = files.map((file) => posix.dirname(`rules/${file}`).split("/"));
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  return [one, other].map((folders) => folders.slice(0, shared + 1).join("/"));
}

function bothWays(edges) {
  const crossing = edges.map(([from, to]) => [...parting(from, to), from, to]).filter(([one, other]) => one !== other);
  const ways = new Set(crossing.map(([one, other]) => `${one} ${other}`));
  return crossing.filter(([one, other]) => ways.has(`${other} ${one}`)).map(([, , from, to]) => `${from} → ${to}`);
}

test("two folders that import each other are found, however deep the files lie", () => {
  const down = ["a/x/deep/one.ts", "a/y/two.ts"];
  expect(bothWays([down, ["a/top.ts", "a/y/two.ts"]])).toEqual([]);
  expect(bothWays([down, ["a/y/deep/three.ts", "a/x/four.ts"]])).toHaveLength(2);
  expect(bothWays([["a/top.ts", "a/y/two.ts"], down, ["a/y/two.ts", "a/other.ts"]])).toHaveLength(2);
});

test("no two folders of the rules import each other", () => {
  expect(imports).toContainEqual(["model/character.ts", "base/fields.ts"]);
  expect(bothWays(imports)).toEqual([]);
});
