import fc from "fast-check";
import { expect, test } from "vitest";
import { library, SEEDED } from "../../rules/testing.ts";
import { readStatLines } from "./stat-lines.ts";
import { fixture } from "./testing.ts";

const read = (text) => readStatLines(text, library);
const LINES = fixture("srd-figures.txt");
/** The SRD gives these in its prose, which the fixture leaves out. */
const IN_PROSE = ["Acid", "Fire breath", "Whirlwind", "Firestorm"];

const figures = ({ name, endurance, lifeblood, move, armor, shield, skills, attacks }) => ({
  ...{ name, endurance, lifeblood, move, armor, shield, skills },
  attacks: attacks
    .filter(({ name, damage }) => damage && !IN_PROSE.includes(name))
    .map(({ name, damage, type, ranged }) => ({ name, damage, type, ranged })),
});
const named = ({ effects }) =>
  effects
    .map(({ title }) => title)
    .filter((title) => /Undead|Incorporeal/.test(title))
    .sort();

test("the SRD's 65 creatures come out with the built-in figures", () => {
  const made = read(LINES.join("\n")).map(({ creature, problem }) => creature ?? problem);
  expect(made).toHaveLength(65);
  const builtIn = made.map(({ name }) => library.creatures.find((each) => each.name === name));
  expect(made.map(figures)).toEqual(builtIn.map(figures));
  expect(made.map(named)).toEqual(builtIn.map(named));
});

test("words are kept, named abilities play, and a hyphen before a level is no minus", () => {
  const [hound, heron] = read(
    "Mire Hound: A blind hunter of the reed beds. 8/18, Move 20m/round, Armor 1, Bite (melee 2D damage, piercing). Combat 2, Stealth 1. Disease.\n" +
      "Glass Heron: 5/9, fly 30m/round, Armor 0, Beak and Talons (melee 2D and 1D damage,\nrespectively; beak is piercing, talons are slashing), Physical-1, Combat-1.",
  ).map(({ creature }) => creature);
  expect(hound).toMatchObject({
    text: "A blind hunter of the reed beds. Disease.",
    effects: [{ kind: "onHit", title: "Disease" }],
  });
  expect(heron).toMatchObject({
    move: "fly 30 m",
    skills: { physical: 1, combat: 1 },
    attacks: [
      { name: "Beak", damage: "2D", type: "piercing" },
      { name: "Talons", damage: "1D", type: "slashing" },
    ],
  });
});

const BASE = "Imp: 3/6, Move 10m, Armor 0, 2x Claw (melee 1D). Combat 1.";

test.each([
  [
    "Immune to cold and poison; knows d3 spells.",
    { spells: "d3", effects: [{ kind: "immune", to: ["cold", "poison"] }] },
  ],
  ["Takes double damage from cold. Ridable.", { mount: true, effects: [{ kind: "vulnerable", to: ["cold"] }] }],
  ["Not immune to fire. Undead, if slain at night. Immune to cold, when fed.", { effects: [] }],
  [
    "The victim must throw Physical 7+ or be stunned.",
    { effects: [{ outcomes: [{ ref: "stunned", unless: { target: 7 } }] }] },
  ],
  [
    "Breathes acid for 3D damage; targets throw Physical 7+ for half.",
    { attacks: [{ times: 2 }, { name: "Acid breath", damage: "3D", halvedBy: { target: 7 } }] },
  ],
])("abilities: %s", (words, expected) => {
  expect(read(`${BASE} ${words}`)[0].creature).toMatchObject(expected);
});

test.each([
  ["Wisp: Move 10m, Armor 0.", "no Endurance/Lifeblood"],
  ["Wisp: 1/2, Move 10m, Bite (melee 1D).", "no Armor"],
  ["Wisp: 1/2, Armor 0.", "its Move"],
  ["Wisp: 1/2, Move 10m, Armor 0, Bite and Claw (melee 1D, 2D or 3D).", "damage of Bite and Claw"],
  ["Wisp: 1/2, Move 10m, Armor 0, Bite 2D.", "its attack"],
  ["Wisp: 1/2, Move 10m, Armor 0, Bite (melee 1D), .45 Pistol (ranged 2D).", "its attack"],
  [BASE, "line 1 has that name too"],
])("a line that cannot be read is named, beside one that can: %s", (written, why) => {
  const [good, bad] = read(`${BASE}\n${written}`);
  expect(good.creature.name).toBe("Imp");
  expect(bad).toMatchObject({ written, problem: expect.stringContaining(why) });
  expect(bad.problem).toMatch(/^Line 2 /);
});

test("a note on the armor, a bare count and a bold name lose no attack", () => {
  const line = "**Raider.** 7/14, Move 10m, Armor 1 (leather), Rifle (ranged 3D damage), 2 Knives (melee 1D). Combat 1";
  expect(read(line)[0].creature).toMatchObject({
    name: "Raider",
    armor: 1,
    attacks: [
      { name: "Rifle", damage: "3D", ranged: true },
      { name: "Knives", damage: "1D", times: 2 },
    ],
  });
});

test("any damaged line gives a creature or a reason", () => {
  const scraps = fc.constantFrom("", "(", ")", "0", "999D", ":", " and ", "99x ", "/", "0D");
  fc.assert(
    fc.property(fc.constantFrom(...LINES), fc.nat(120), fc.nat(9), scraps, (line, at, cut, scrap) => {
      const [{ creature, problem }] = read(line.slice(0, at) + scrap + line.slice(at + cut));
      expect(Boolean(creature)).toBe(!problem);
    }),
    SEEDED,
  );
});
