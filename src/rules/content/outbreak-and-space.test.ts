import { describe, expect, test } from "vitest";
import { byId } from "../base/lists.ts";
import { addCreatures } from "../chapters/referee/encounter.ts";
import { creaturesAttack, woundCreature } from "../chapters/referee/fighting.ts";
import { showCreature } from "../chapters/referee/powers.ts";
import { strike } from "../core/strike.ts";
import { NoArgs, refereeProcedure } from "../engine/procedure.ts";
import { presetSettings, suits } from "../model/settings.ts";
import { attacksOf } from "../sheet/attacks.ts";
import { creatureSheet } from "../sheet/combatant-sheet.ts";
import { weigh } from "../sheet/weigh.ts";
import { gear, hero, library, referee } from "../testing.ts";
import { SETTINGS } from "./packs/starter/settings/index.ts";
import { standardLibrary } from "./standard.ts";

/** With every skill at 0, and no human's +2, the dice are the total. */
const victim = (...items) =>
  hero({
    species: "elf",
    settings: presetSettings("outbreak"),
    skills: { physical: 0, knowledge: 0, combat: 0, survival: 0 },
    endurance: { current: 50, max: 50 },
    lifeblood: { current: 50, max: 50 },
    rations: 3,
    items: items.map((id) => gear(id)),
  });
const FAIL = [2, 3];
const PASS = [3, 3];

const meet = (ref, character = victim()) => referee(addCreatures, { ref, count: 1 }, [], character);
const foe = ({ desk }) => desk.groups[0].creatures[0];
const on = (met, procedure, args, faces = []) => met.next(procedure, { id: foe(met).id, ...args }, faces);
const lost = ({ endurance, lifeblood }) => endurance.max + lifeblood.max - endurance.current - lifeblood.current;
const held = ({ character }) => character.conditions.map(({ ref }) => ref);
const points = ({ character }) => character.contamination.points;
const sheetOf = (ref) => creatureSheet(foe(meet(ref)));
const weighed = (ref, tag) => weigh(sheetOf(ref), { label: "", skill: "combat", tags: [tag] });
const twelve = (ref, tag) => lost(foe(on(meet(ref), woundCreature, { damage: 12, ignoreArmor: true, tags: [tag] })));

/** One of its attacks, which hits by `margin`. `faces` are the dice that follow. */
function hits(ref, attack, faces, margin = 0, met = meet(ref)) {
  const needed = 8 + margin - byId(library.creatures, ref).skills.combat;
  const thrown = [Math.ceil(needed / 2), Math.floor(needed / 2)];
  return on(met, creaturesAttack, { attack, target: "hero" }, [...thrown, ...faces]);
}

const swing = refereeProcedure("swing", NoArgs, (scene) => {
  const side = scene.as(scene.characters.hero);
  strike(side, attacksOf(side.combatant, side.sheet())[0], { victim: scene.desk.groups[0].creatures[0] });
});
const clubbed = (ref, faces) => meet(ref, victim("club")).next(swing, {}, [4, 4, 1, 1, ...faces]);

describe("the foes' quirks play", () => {
  test("the infected give a fever point with a hit by 3, and none with a hit by 2", () => {
    expect([2, 3].map((margin) => points(hits("infected-straggler", 0, [1, 1], margin)))).toEqual([0, 1]);
  });

  test.each([
    ["infected-dragger", 0, [1], "off-balance", []],
    ["infected-drowned", 0, [1], "drowning", []],
    ["infected-bull", 0, [1, 1, 1], "bleeding", [1]],
    ["looter", 0, [1, 1], "disease", []],
    ["cordon-soldier", 1, [], "stunned", []],
    ["drift-bell", 0, [1], "stunned", []],
    ["beacon-mantis", 1, [1], "paralysed", [1]],
    ["walking-suit", 0, [1, 1], "grappled", []],
    ["debt-hunter", 1, [1, 1], "stunned", []],
  ])("%s: Physical 6+ avoids what its hit brings", (ref, attack, damage, condition, lasts) => {
    expect(held(hits(ref, attack, [...damage, ...FAIL, ...lasts]))).toEqual([condition]);
    expect(held(hits(ref, attack, [...damage, ...PASS]))).toEqual([]);
  });

  test.each(["infected-pleader", "infected-heap", "ore-grinder"])("%s causes Fear", (ref) => {
    expect(
      [[...FAIL, 1], PASS].map((faces) =>
        held(on(meet(ref), showCreature, { party: [{ id: "hero", name: "Hero" }] }, faces)),
      ),
    ).toEqual([["afraid"], []]);
  });

  test.each([
    ["infected-husk", "piercing", 6],
    ["infected-heap", "fire", 24],
    ["prism-crab", "ranged", 6],
    ["infected-husk", "fire", 14],
    ["drift-bell", "fire", 14],
    ["prism-crab", "crushing", 21],
  ])("%s, hit for 12 by %s, loses %i: half, double or all that it has", (ref, tag, expected) => {
    expect(twelve(ref, tag)).toBe(expected);
  });

  test("a Picket Drone is harder to hit, and a Hull Tick's hit by 3 ruins metal", () => {
    expect(sheetOf("picket-drone").defence.value).toBe(1);
    const rasped = (margin, faces) => hits("hull-tick", 0, faces, margin, meet("hull-tick", victim("knife")));
    expect([rasped(2, [1]), rasped(3, [1])].map(({ character }) => character.items.length)).toEqual([1, 0]);
  });

  test("a Swollen One and an Arc Eel harm whoever hits them in melee", () => {
    expect([[...FAIL, 2], PASS].map((faces) => points(clubbed("infected-swollen", faces)) > 0)).toEqual([true, false]);
    expect([[...FAIL, 4], PASS].map((faces) => lost(clubbed("arc-eel", faces).character))).toEqual([4, 0]);
  });

  test("a snatch takes a Ration, a cutter passes 2 armor, and a Heat Thief heals by half", () => {
    expect(hits("starving-survivor", 1, []).character.rations).toBe(2);
    expect(lost(hits("wreck-pirate", 0, [2, 2, 2], 0, meet("wreck-pirate", victim("medium-armor"))).character)).toBe(4);
    const hurt = on(meet("heat-thief"), woundCreature, { damage: 5 });
    expect(lost(foe(hits("heat-thief", 0, [3, 3], 0, hurt)))).toBe(2);
  });

  test("the quick, the wary and the lurkers", () => {
    expect(weighed("infected-fresh", "initiative").dm - weighed("looter", "initiative").dm).toBe(2);
    for (const ref of ["infected-hound", "tripod-courser"]) expect(sheetOf(ref).locks.surprise).toBeTruthy();
    for (const ref of ["man-trapper", "beacon-mantis"]) expect(weighed(ref, "surprise").mode).toBe("advantage");
  });
});

describe.each(["outbreak", "space"])("%s", (preset) => {
  const { items, creatures, tables } = standardLibrary([], preset);
  const { kits, instead, entries } = SETTINGS[preset];

  test.each(kits)("the kit $name costs 100 or less, and has ammunition", (kit) => {
    const bought = kit.gear.map((id) => byId(items, id));
    expect(bought.reduce((sum, { price }) => sum + price, 0)).toBeLessThanOrEqual(100);
    expect(bought.filter(({ weapon }) => weapon?.ammo && !bought.some(({ ammo }) => ammo === weapon.ammo))).toEqual([]);
  });

  test("its tables, foes and kits lead only to what suits it", () => {
    const outcomes = instead.tables.flatMap(({ id }) => byId(tables, id).rows.flatMap((row) => row.outcomes));
    const named = (wanted) => outcomes.filter(({ kind }) => kind === wanted).map(({ ref }) => ref);
    const carried = [...kits, ...entries.flatMap((part) => part.creatures ?? [])].flatMap((each) => each.gear ?? []);
    const reached = [
      ...named("creature").map((ref) => byId(creatures, ref)),
      ...[...named("item"), ...carried].map((ref) => byId(items, ref)),
    ];
    expect(reached.filter((each) => !suits(each, preset)).map(({ id }) => id)).toEqual([]);
    expect(named("table").filter((ref) => !byId(instead.tables, ref))).toEqual([]);
  });
});

test("every encounter table of Outbreak has infected", () => {
  const met = SETTINGS.outbreak.instead.tables.filter(({ gives }) => gives === "creatures");
  const infected = ({ outcomes }) => byId(library.creatures, outcomes[0].ref).tags?.includes("infected");
  expect(met.map(({ rows }) => rows.some(infected))).toEqual(Array(7).fill(true));
});
