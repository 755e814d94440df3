import { describe, expect, test } from "vitest";
import { byId } from "../base/lists.ts";
import { diceOf, worth } from "../base/notation.ts";
import { library } from "../testing.ts";
import { ROBOTS } from "./packs/starter/referee/robots.ts";
import { STANDARD_PACKS } from "./standard.ts";

const [SRD] = STANDARD_PACKS;

/** Parsed by script from the SRD's stat lines: name, Endurance, Lifeblood, armor, skills, each attack's damage. */
const STAT_LINES = [
  ["Giant Gecko", 7, 15, 2, "combat 2, physical 2", "2D"],
  ["Allip", 12, 30, 0, "combat 2, stealth 2", "special"],
  ["Ant, Giant", 10, 20, 5, "combat 1, physical 1", "2D"],
  ["Ape, Flying", 14, 30, 3, "combat 1, physical 1, stealth 1", "2D 2D"],
  ["Ape, White", 20, 30, 4, "combat 3, physical 3", "3D 3D"],
  ["Basilisk", 14, 20, 3, "combat 2, physical 1", "2D 2D special"],
  ["Bat, Giant", 12, 22, 1, "combat 1, stealth 1", "2D"],
  ["Bear", 16, 32, 2, "combat 2, physical 2", "2D 2D"],
  ["Black Ooze", 10, 13, 0, "combat 0, stealth 0", "2D"],
  ["Cacodemon", 11, 22, 5, "combat 3, physical 1, sorcery 1, stealth 1", "2D 3D special"],
  ["Cat, Great", 14, 28, 1, "combat 3, physical 1, stealth 2", "2D 3D"],
  ["Centipede, Giant", 6, 16, 3, "combat 0, physical 0", "1D"],
  ["Cockroach, Giant", 3, 11, 1, "combat 0, physical 0", "1D"],
  ["Crocodile", 16, 20, 3, "combat 3, physical 2", "3D"],
  ["Dinosaur, Ankylosaurus", 30, 60, 7, "combat 1, physical 3", "3D 4D"],
  ["Dinosaur, Deinonychus", 9, 20, 1, "combat 1, physical 1", "2D 2D"],
  ["Dinosaur, Edmontosaurus", 20, 40, 2, "physical 1", "2D"],
  ["Dinosaur, Triceratops", 20, 40, 5, "combat 1, physical 2", "3D 4D"],
  ["Dinosaur, Tyrannosaurus Rex", 20, 45, 4, "combat 3, physical 2", "5D"],
  ["Dog, Hunting", 3, 10, 0, "combat 1, physical 1, stealth 3", "1D"],
  ["Dog, War", 11, 17, 1, "combat 2, physical 1", "2D"],
  ["Dragon", 30, 60, 8, "combat 5, physical 4, sorcery 4", "5D 3D 5D"],
  ["Elemental, Air", 20, 40, 0, "", "2D"],
  ["Elemental, Earth", 20, 40, 5, "", "4D"],
  ["Elemental, Fire", 20, 40, 0, "", "2D"],
  ["Elemental, Water", 20, 40, 0, "", "3D special"],
  ["Elephant", 30, 60, 3, "combat 1, physical 3", "5D 2D"],
  ["Fish, Carnivorous", 1, 3, 0, "combat 0, physical 0", "1"],
  ["Ghost", 15, 30, 0, "combat 0, stealth 5", "special"],
  ["Ghoul", 11, 22, 1, "combat 2, physical 1, stealth 1", "1D 2D"],
  ["Green Slime", 10, 16, 0, "physical 1", "special"],
  ["Grey Ooze", 10, 17, 0, "combat 1, physical 1, stealth 3", "2D"],
  ["Horse", 16, 24, 1, "combat 0, physical 3", "3D"],
  ["Hydra", 40, 60, 7, "combat 2, physical 1", "3D"],
  ["Invisible Stalker", 10, 22, 5, "combat 2, physical 3, stealth 2", "4D"],
  ["Lich", 12, 30, 3, "combat 2, physical 1, sorcery 5, stealth 2", "3D"],
  ["Lizardfolk, Savage", 9, 20, 2, "combat 1, physical 1, stealth 1", "2D"],
  ["Lizard, Giant", 16, 34, 3, "combat 2, physical 3", "3D 2D"],
  ["Mammoth", 35, 70, 3, "combat 1, physical 3", "5D 2D"],
  ["Mummy", 15, 30, 4, "combat 3, physical 1, stealth 1", "2D"],
  ["Octopus, Giant", 30, 60, 0, "combat 3, physical 3", "3D"],
  ["Pteranodon", 11, 21, 0, "combat 1, physical 2", "2D"],
  ["Rat, Giant", 5, 10, 1, "combat 0, physical 0, stealth 1", "1D"],
  ["Roc", 20, 40, 2, "combat 3, physical 3", "3D 4D"],
  ["Shadow", 7, 15, 0, "combat 1, physical 1, stealth 3", "2D"],
  ["Shark, Great White", 18, 40, 0, "combat 2, physical 1", "4D"],
  ["Skeleton", 7, 10, 1, "combat 0, physical 0", "1D"],
  ["Snake, Giant Constrictor", 15, 30, 2, "combat 1, physical 1, stealth 1", "2D 2D"],
  ["Snake, Venomous", 2, 3, 0, "combat 0, physical 0, stealth 2", "1"],
  ["Spider, Giant", 5, 10, 1, "combat 1, physical 1, stealth 2", "1D"],
  ["Toad, Giant", 10, 22, 2, "combat 1, physical 1, stealth 1", "2D"],
  ["Wolf", 10, 14, 1, "combat 1, physical 1", "1D"],
  ["Wolf, Dire", 12, 24, 2, "combat 2, physical 1", "2D"],
  ["Wraith", 10, 20, 0, "combat 2, physical 0, sorcery 1, stealth 3", "special"],
  ["Zombie", 7, 14, 0, "combat 1, physical 1", "2D"],
  ["Bandit / Foot soldier", 6, 16, 2, "combat 1, social 1, stealth 1", "2D 3D 3D"],
  ["Sergeant / Mercenary", 10, 16, 4, "combat 2, knowledge 0, physical 1, social 1, stealth 1", "3D 2D"],
  ["Knight", 10, 20, 8, "combat 3, knowledge 1, physical 1, social 1", "3D"],
  ["Thief", 6, 14, 0, "combat 1, physical 1, social 0, stealth 2, technical 2", "2D 3D"],
  ["Peasant", 6, 12, 0, "combat 0, knowledge 1, technical 1", "2D"],
  ["Sorcerer", 6, 12, 0, "combat 0, knowledge 2, social 2, sorcery 3", "2D"],
  ["Pathfinder", 10, 16, 2, "combat 1, knowledge 2, physical 1, stealth 2, technical 0", "2D 2D"],
  ["Berserker", 10, 20, 4, "combat 3, knowledge 1, physical 2", "3D 2D"],
  ["Merchant", 6, 12, 0, "combat 0, knowledge 2, social 3, technical 1", "2D"],
  ["Noble", 6, 14, 2, "combat 3, knowledge 2, social 3, sorcery 0", "3D 2D"],
];

const inGroup = (creatures, group) => creatures.filter((creature) => creature.group === group);
const rowsOf = (id) => byId(library.tables, id).rows;
const namesOf = (id) => rowsOf(id).map((row) => row.name);

describe("the SRD's bestiary", () => {
  test("has 54 monsters, the Giant Gecko and 10 NPCs", () => {
    expect(inGroup(SRD.creatures, "monster")).toHaveLength(55);
    expect(inGroup(SRD.creatures, "npc")).toHaveLength(10);
    expect(SRD.creatures.map(({ name }) => name).sort()).toEqual(STAT_LINES.map(([name]) => name).sort());
  });

  test.each(STAT_LINES)("%s has the SRD's figures", (name, ...figures) => {
    const { endurance, lifeblood, armor, skills, attacks } = SRD.creatures.find((each) => each.name === name);
    const levels = Object.entries(skills).map(([skill, level]) => `${skill} ${level}`);
    const dice = attacks.map(({ damage }) => damage ?? "special");
    expect([endurance, lifeblood, armor, levels.sort().join(", "), dice.join(" ")]).toEqual(figures);
  });

  test("the hydra loses one of six heads to every 6 damage", () => {
    expect(byId(SRD.creatures, "hydra").heads).toEqual({ count: 6, damage: 6 });
  });
});

describe("the starter tables agree with the SRD's prose", () => {
  test("each robot has Hits alone, and its card and fail-safes", () => {
    const robots = ROBOTS.map(({ id }) => byId(library.creatures, id));
    expect(robots.map(({ id, endurance, robot }) => [id, endurance, robot.card, robot.failSafes])).toEqual([
      ["household-droid", 0, "citizenship", false],
      ["industrial-bot", 0, "technician", false],
      ["agribot", 0, "technician", false],
      ["security-droid", 0, "security", true],
      ["police-robot", 0, "security", true],
      ["warbot", 0, "military", true],
    ]);
  });

  test("vehicle damage uses all ten results, and a Critical cannot lead to another", () => {
    const critical = namesOf("vehicle-damage-critical");
    expect([...new Set([...namesOf("vehicle-damage-regular"), ...critical])].sort().join(", ")).toBe(
      "Breach, Cargo, Crew, Critical, Destroyed, Electronics, Knocked Out, Locomotion, Power Plant, Weapon",
    );
    expect(critical).not.toContain("Critical");
  });

  test.each(["treasure-small", "treasure-large", "treasure-hoard"])("%s is never under 1000", (id) => {
    for (const { outcomes } of rowsOf(id)) {
      const dice = diceOf(outcomes.find(({ pool }) => pool === "money").amount);
      expect(worth(dice, dice.count)).toBeGreaterThanOrEqual(1000);
    }
  });
});
