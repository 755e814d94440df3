import { expect, test } from "vitest";
import { gear, hero, play } from "../../testing.ts";
import { makeArtwork, makeMundane } from "./crafting.ts";
import { identify, repairRelic } from "./relics.ts";

const worker = (rations) =>
  hero({
    rations,
    xp: 9,
    money: 500,
    skills: { technical: 0 },
    traits: ["Blacksmithing", "Painting"].map((detail) => ({ ref: "artisan", detail })),
    items: [
      { id: "radio", name: "Radio", broken: true },
      { id: "wand", name: "Wand", enchanted: true, unidentified: true },
      { name: "Tool Kit" },
      gear("electronic-parts"),
    ],
  });

test.each([
  ["a repair", repairRelic, { id: "radio" }],
  ["research", identify, { id: "wand" }],
  ["an artwork", makeArtwork, { art: "painting", name: "Dawn" }],
  ["a sword", makeMundane, { ref: "sword" }],
])("with no food, %s is refused before any dice", (_work, procedure, args) => {
  const { question, steps } = play(worker(0), procedure, args);
  expect([question.reason, steps]).toEqual([expect.stringContaining("food for 0"), []]);
});

test("a natural 2 on an overruled repair stands", () => {
  const { question, said } = play(worker(0), repairRelic, { id: "radio" }).accept([1, 1]);
  expect([question, said]).toEqual([undefined, expect.stringContaining("Radio is destroyed")]);
});

test("work that rolls longer than the food lasts goes on hungry", () => {
  const dayOfFood = play(worker(0), makeMundane, { ref: "sword" }).sheet.dailyNeed.value;
  const { question, said, character } = play(worker(dayOfFood), makeMundane, { ref: "sword" }, [2]);
  expect([question, character.day, character.rations, character.items.at(-1).name]).toEqual([undefined, 3, 0, "Sword"]);
  expect(said).toContain("food for 1");
});
