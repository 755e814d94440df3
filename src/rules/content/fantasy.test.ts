import { describe, expect, test } from "vitest";
import { byId } from "../base/lists.ts";
import { sum } from "../base/numbers.ts";
import { consumeItem } from "../chapters/inventory/use.ts";
import { addCreatures } from "../chapters/referee/encounter.ts";
import { creaturesAttack, woundCreature } from "../chapters/referee/fighting.ts";
import { rollRelic } from "../chapters/referee/loot.ts";
import { showCreature } from "../chapters/referee/powers.ts";
import { dailyKm } from "../chapters/road/pace.ts";
import { suits } from "../model/settings.ts";
import { creatureSheet } from "../sheet/combatant-sheet.ts";
import { immunityTo } from "../sheet/immunity.ts";
import { deriveSheet } from "../sheet/sheet.ts";
import { gear, hero, play, referee } from "../testing.ts";
import { BESTIARY } from "./packs/srd/bestiary.ts";
import { SETTINGS } from "./packs/starter/settings/index.ts";
import { standardLibrary } from "./standard.ts";

const LISTS = { table: "tables", creature: "creatures", item: "items", condition: "conditions" };
const PLACES = ["plains", "urban", "hills", "desert", "swamp", "forest", "underground"];
const ROLLED = [...PLACES.map((place) => `encounters-${place}`), "weather", "scavenging-mishaps", "trinkets", "relics"];

/** Every entry that an evening's tables can lead to, with what creatures carry. */
function reachable(preset) {
  const library = standardLibrary([], preset);
  const seen = new Set();
  function visit(kind, ref) {
    const entry = LISTS[kind] && byId(library[LISTS[kind]], ref);
    if (!entry || seen.has(entry)) return;
    seen.add(entry);
    for (const outcome of (entry.rows ?? []).flatMap((row) => row.outcomes)) visit(outcome.kind, outcome.ref);
    for (const id of entry.gear ?? []) visit("item", id);
  }
  for (const id of [...ROLLED, "vehicle-damage-regular"]) visit("table", id);
  return [...seen];
}

describe.each(["sword-and-sorcery", "science-fantasy", "wasteland"])("%s", (preset) => {
  test("leads to no creature or table of another setting", () => {
    const strays = reachable(preset).filter((entry) => (entry.rows || entry.attacks) && !suits(entry, preset));
    expect(strays.map(({ id }) => id)).toEqual([]);
  });

  test.each(SETTINGS[preset].kits)("the kit $name costs 100 at most, is sold here and has its ammunition", (kit) => {
    const { items } = standardLibrary([], preset);
    const bought = kit.gear.map((id) => byId(items, id));
    expect(sum(bought.map(({ price }) => price))).toBeLessThanOrEqual(100);
    expect(bought.filter((item) => !suits(item, preset))).toEqual([]);
    expect(bought.filter(({ weapon }) => weapon?.ammo && !bought.some(({ ammo }) => ammo === weapon.ammo))).toEqual([]);
  });
});

test("sword & sorcery meets all 65 of the SRD's creatures, and nothing modern", () => {
  const met = reachable("sword-and-sorcery");
  expect(BESTIARY.creatures.filter(({ id }) => byId(met, id))).toHaveLength(65);
  expect(met.filter((entry) => !suits(entry, "sword-and-sorcery"))).toEqual([]);
  expect(JSON.stringify(met)).not.toMatch(/radiation|contamination|\bguns?\b|firearm|robot|plastic|"survival"/i);
});

test.each([
  ["a charm", [1, 1, 1], "hanged-mans-thumb", true],
  ["a potion", [2, 2, 3, 4], "potion-knitbone", false],
])("%s is never found broken", (_what, faces, ref, unidentified) => {
  const { desk } = referee(addCreatures, { ref: "wolf", count: 1 });
  const content = standardLibrary([], "sword-and-sorcery");
  const found = play(hero(), rollRelic, { site: "town" }, [...faces, 1, 1, 1], { desk, content });
  expect(found.desk.pile.goods.items[0]).toMatchObject({ ref, broken: false, unidentified });
});

/** With no skill and no human's +2, the dice are the total. */
const victim = (fields) =>
  hero({
    species: "elf",
    skills: { physical: 0, knowledge: 0 },
    endurance: { current: 20, max: 30 },
    lifeblood: { current: 20, max: 30 },
    ...fields,
  });
const PARTY = [{ id: "hero", name: "Hero" }];
const meet = (ref) => referee(addCreatures, { ref, count: 1 }, [], victim());
const foe = ({ desk }) => desk.groups[0].creatures[0];
const held = ({ character }) => character.conditions.map(({ ref }) => ref);
function on(ref, procedure, args, faces = []) {
  const met = meet(ref);
  return met.next(procedure, { id: foe(met).id, ...args }, faces);
}

test.each([
  ["pit-slaver", 0, [1], [], "off-balance"],
  ["hour-moth", 0, [1], [1], "dazed"],
  ["siren-cricket", 1, [], [1], "dazed"],
  ["pale-commuter", 1, [1], [], "disease"],
])("a hit by a %s needs Physical 6+", (ref, attack, damage, lasts, condition) => {
  const hit = (faces) => held(on(ref, creaturesAttack, { attack, target: "hero" }, [4, 4, ...damage, ...faces]));
  expect([hit([2, 3, ...lasts]), hit([3, 3])]).toEqual([[condition], []]);
});

test.each([
  ["worm-priest", [1], "afraid"],
  ["fallen-seraph", [1], "afraid"],
  ["brass-oracle", [], "haunted"],
])("the sight of a %s needs Knowledge 6+", (ref, lasts, condition) => {
  const seen = (faces) => held(on(ref, showCreature, { party: PARTY }, faces));
  expect([seen([2, 3, ...lasts]), seen([3, 3])]).toEqual([[condition], []]);
});

test.each([
  ["prism-hound", "crushing"],
  ["wired-dead", "electrical"],
])("a %s takes double from %s", (ref, tag) => {
  const left = (tags) => foe(on(ref, woundCreature, { damage: 2, ignoreArmor: true, tags })).endurance.current;
  expect([left([]), left([tag])]).toEqual([4, 2]);
});

test.each(["worm-cultist", "vat-thrall", "wired-dead"])("a %s knows no fear", (ref) => {
  expect(immunityTo(creatureSheet(foe(meet(ref))), ["fear"])).toBeTruthy();
});

const take = (id, faces, fields) => play(victim({ items: [gear(id)], ...fields }), consumeItem, { id }, faces);

test("physic does what it says", () => {
  expect(take("reavers-wine", [4]).character.endurance.current).toBe(24);
  expect(take("maggot-poultice", [4]).character.lifeblood.current).toBe(24);
  const { conditions } = on("brass-oracle", showCreature, { party: PARTY }, [1, 2]).character;
  expect(held(take("grave-salt", [], { conditions }))).toEqual([]);
  expect(held(take("red-war-paint", []))).toEqual(["red-war-paint"]);
});

test("the slave god's shackle carries 2 more", () => {
  const room = (items) => deriveSheet(victim({ items })).load.capacity.value;
  expect(room([gear("slave-gods-shackle")]) - room([])).toBe(2);
});

test("a cart keeps its mule's pace, and a car makes the SRD's 100 km", () => {
  const km = (vehicle) => dailyKm([], standardLibrary(), { vehicle, terrain: "plains" }).value;
  expect([km("cart"), km("car")]).toEqual([30, 100]);
  // Muscle is slower than an engine.
  expect([km("bicycle"), km("rowboat")]).toEqual([60, 30]);
});
