import { expect, test } from "vitest";
import { plainWords } from "./search.ts";

test.each([
  ["Wolf", "wolves"],
  ["Dwarf", "dwarves"],
  ["Mummy", "mummies"],
  ["Zombie", "zombies"],
  ["Knife", "knives"],
  ["Glove", "gloves"],
  ["Staff", "staves"],
  ["Axe", "axes"],
  ["Torch", "torches"],
  ["Horse", "horses"],
  ["Lens", "lenses"],
  ["Glass", "glasses"],
  ["Lizardman", "lizardmen"],
  ["Mouse", "mice"],
  ["Épée", "epee"],
  ["Мёд", "мед"],
  ["Ferryman’s coin", "Ferryman's coins"],
  ["Leather armour", "leather  armor"],
])("%s and %s are the same words", (one, other) => {
  expect(plainWords(one)).toEqual(plainWords(other));
});

test("different words stay apart", () => {
  const words = ["bear", "boar", "bat", "rat", "cell", "shell", "ox", "axe", "constructor"];
  expect(new Set(words.flatMap(plainWords)).size).toBe(words.length);
});
