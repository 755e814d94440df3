import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { byId } from "../base/lists.ts";
import { read } from "../base/read.ts";
import { afflict } from "../core/afflict.ts";
import { applyOutcomes } from "../core/outcomes.ts";
import { strike } from "../core/strike.ts";
import { suffer } from "../core/suffer.ts";
import { passTime } from "../core/tolls.ts";
import { NoArgs, refereeProcedure } from "../engine/procedure.ts";
import { creatureFrom } from "../model/combatant.ts";
import { Desk, REFEREE } from "../model/desk.ts";
import { Outcome } from "../model/outcome.ts";
import { StatBlock } from "../model/world-entries.ts";
import { attacksOf } from "../sheet/attacks.ts";
import { sheetOf } from "../sheet/sheet.ts";
import { gear, hero, library, referee, SEEDED, seededDie } from "../testing.ts";
import { addCreatures, beginRounds, seatPlayers } from "./referee/encounter.ts";
import { creaturesAttack, markCreature, woundCreature } from "./referee/fighting.ts";
import { nextTurn } from "./referee/turns.ts";
import { run } from "./rulebook.ts";

describe("a character and a creature with the same figures", () => {
  const skills = { combat: 2, physical: 1, survival: 1 };
  const effects = [{ kind: "stat", stat: "armor", op: "atLeast", value: 2 }];
  const claws = { name: "Claws", damage: "2D", type: "slashing" };
  const species = { id: "twin", name: "Twin", effects: [...effects, { kind: "attack", name: "Claws", weapon: claws }] };
  const character = hero({ skills, species: "twin", content: { species: [species] }, settings: { diseases: false } });
  const statBlock = read(StatBlock, {
    id: "twin",
    name: "Twin",
    endurance: 7,
    lifeblood: 14,
    armor: 2,
    skills,
    attacks: [claws],
  });
  const desk = read(Desk, { groups: [{ id: "g", name: "Twin", creatures: [creatureFrom(statBlock, "twin")] }] });

  /** What `play` leaves of each, on the same dice. */
  function onBoth(play, seed) {
    return [(scene) => scene.characters.hero, (scene) => scene.desk.groups[0].creatures[0]].map((pick) => {
      const procedure = refereeProcedure("parity", NoArgs, (scene) => play(scene.as(pick(scene))));
      const world = { characters: { hero: character }, desk, ledger: [] };
      const played = run(world, { id: "a", actor: REFEREE, procedure, args: {} }, library, { die: seededDie(seed) });
      const after = pick(played.world);
      const { statuses, armor, defence, speed, locks, death, maxEndurance } = sheetOf(after);
      const { endurance, lifeblood, conditions, mutations, spells, items, fatigue, contamination, spent } = after;
      return {
        stored: { endurance, lifeblood, conditions, mutations, spells, items, fatigue, contamination, spent },
        derived: [
          statuses.map(({ name }) => name),
          armor.value,
          defence.value,
          speed.value,
          maxEndurance.value,
          locks,
          death,
        ],
        dice: played.steps.map(({ result }) => result.total),
        stopped: played.question?.kind,
      };
    });
  }

  function fightOn(scene) {
    strike(scene, attacksOf(scene.combatant, scene.sheet())[0]);
    passTime(scene, 3);
    suffer(scene, { amount: 9, tags: ["attack"] });
  }

  test.each(library.conditions.filter(({ derived }) => !derived).map(({ id }) => id))("fare alike with %s", (id) => {
    for (const seed of [1, 2]) {
      const [ofCharacter, ofCreature] = onBoth((scene) => {
        afflict(scene, id);
        fightOn(scene);
      }, seed);
      expect(ofCreature).toEqual(ofCharacter);
    }
  });

  test("fare alike with every outcome in the built-in content", () => {
    const within = (value) =>
      typeof value !== "object" ? [] : v.is(Outcome, value) ? [value] : Object.values(value).flatMap(within);
    // Rations, Strain, money, XP and Hero Points are a character's alone, and so are tables that may give them.
    const ownOnly = ({ pool }) => pool && !["endurance", "lifeblood", "level", "points"].includes(pool);
    const leadsToOwn = (outcome) =>
      ownOnly(outcome) || (outcome.kind === "table" && within(byId(library.tables, outcome.ref)).some(leadsToOwn));
    const all = [...new Map(within(library).map((each) => [JSON.stringify(each), v.parse(Outcome, each)])).values()];
    const outcomes = all.filter((each) => !leadsToOwn(each));
    expect(new Set(outcomes.map(({ kind }) => kind)).size).toBe(Outcome.options.length);
    const seeds = fc.sample(fc.nat(20), { ...SEEDED, numRuns: outcomes.length });
    for (const [index, outcome] of outcomes.entries()) {
      const [ofCharacter, ofCreature] = onBoth((scene) => {
        suffer(scene, { amount: 10 });
        applyOutcomes(scene, [outcome]);
      }, seeds[index]);
      expect(ofCreature, JSON.stringify(outcome)).toEqual(ofCharacter);
    }
  });
});

const meet = (ref, character) => referee(addCreatures, { ref, count: 1 }, [], character);
const first = ({ desk }) => desk.groups[0].creatures[0];
const mark = (played, ref, faces) => played.next(markCreature, { id: first(played).id, ref, on: true }, faces);

test("Bleeding costs a wolf 3 Lifeblood in three rounds", () => {
  const begun = mark(meet("wolf"), "bleeding", [3]).next(beginRounds, {}, [3, 4]);
  expect(first(begun.next(nextTurn, {}).next(nextTurn, {}).next(nextTurn, {})).lifeblood.current).toBe(14 - 3);
});

test("Oakskin adds nothing to a Knight's 8, and Armor askew takes 2 off it", () => {
  const knight = meet("npc-knight");
  const oakskin = byId(library.spells, "oakskin").outcomes[0].ref;
  const lost = (played) =>
    first(knight).endurance.current -
    first(played.next(woundCreature, { id: first(played).id, damage: 10 })).endurance.current;
  expect([lost(mark(knight, oakskin)), lost(mark(knight, "armor-askew"))]).toEqual([2, 4]);
});

describe("a wolf at +1", () => {
  function bites(target, faces) {
    const seated = meet("wolf", hero(target)).next(seatPlayers, { players: [{ id: "hero", name: "Hero" }] });
    return seated.next(creaturesAttack, { id: first(seated).id, attack: 0, target: "hero" }, faces);
  }

  test("misses Combat 2 with a shield on an 8", () => {
    expect(bites({ skills: { combat: 2 }, items: [gear("shield")] }, [4, 4]).steps[0].verdict).toMatchObject({
      total: 8 + 1 - 1 - 1,
      success: false,
    });
  });

  test.each(["rage", "stunned"])("hits a target with %s on a total of 7, and the bite lands", (ref) => {
    const { steps, character } = bites({ conditions: [ref] }, [3, 3, 5]);
    expect([steps[0].verdict.success, character.endurance.current]).toEqual([true, 7 - 5]);
  });
});
