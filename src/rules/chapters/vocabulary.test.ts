import { describe, expect, test } from "vitest";
import { NewerVersionError } from "../base/file-error.ts";
import { read } from "../base/read.ts";
import { standardLibrary } from "../content/standard.ts";
import { Desk } from "../model/desk.ts";
import { definePack, readPack } from "../model/pack.ts";
import { tierIn } from "../sheet/artisan.ts";
import { attacksOf } from "../sheet/attacks.ts";
import { deriveSheet } from "../sheet/sheet.ts";
import { gear, hero, play, statuses } from "../testing.ts";
import { attack } from "./combat/attack.ts";
import { takeDamage, throwMortalWound } from "./combat/damage.ts";
import { addCondition } from "./conditions/conditions.ts";
import { addCreatures } from "./referee/encounter.ts";
import { creaturesAttack } from "./referee/fighting.ts";

const TOUGH = { endurance: { current: 30, max: 30 }, skills: { physical: 0 } };
const having = (effects, more) =>
  hero({ ...TOUGH, traits: ["odd"], content: { traits: [{ id: "odd", name: "Odd", effects }] }, ...more });
const lost = ({ character }) => 30 - character.endurance.current;

describe("a creature's attack", () => {
  function attacks(given, faces, victim = hero(TOUGH)) {
    const beast = { id: "beast", name: "Beast", endurance: 9, lifeblood: 9, skills: { combat: 0 } };
    const content = standardLibrary([
      definePack({ id: "p", name: "P", creatures: [{ ...beast, attacks: [{ name: "It", ...given }] }] }),
    ]);
    const { desk } = play(victim, addCreatures, { ref: "beast", count: 1 }, [], { content, desk: read(Desk, {}) });
    return play(victim, creaturesAttack, { id: desk.groups[0].id, attack: 0, target: "hero" }, faces, {
      content,
      desk,
    });
  }
  const save = (target, tags = []) => ({ skill: "physical", target, tags });

  test("can need no throw, and be halved by the victim's", () => {
    const breath = { damage: "3D", sure: true, halvedBy: save(8) };
    expect([lost(attacks(breath, [5, 5, 5, 3, 4])), lost(attacks(breath, [5, 5, 5, 4, 4]))]).toEqual([15, 7]);
  });

  test("can come twice a round", () => {
    expect(lost(attacks({ damage: "1D", times: 2 }, [4, 4, 2, 4, 4, 3]))).toBe(2 + 3);
  });

  const venom = { damage: "1D", onHit: [{ kind: "condition", ref: "stunned", unless: save(10, ["poison"]) }] };

  test("can bring an outcome that the victim throws to resist, with their own traits and Hero Points", () => {
    const bitten = attacks(venom, [4, 4, 1, 3, 3]);
    // An unmutated human has +2 against poison.
    expect([bitten.steps[2].verdict.total, statuses(bitten.character)]).toEqual([8, ["Stunned"]]);
    const rerolled = bitten.reroll([4, 4], "personal", 2);
    expect([rerolled.character.heroPoints, statuses(rerolled.character)]).toEqual([1, []]);
  });

  test("brings none to someone who is immune to it, and asks no throw of them", () => {
    const bitten = attacks(venom, [4, 4, 1], having([{ kind: "immune", to: ["poison"] }]));
    expect([lost(bitten), statuses(bitten.character)]).toEqual([1, []]);
  });

  test("can aim an outcome back at the attacker", () => {
    const stung = attacks(
      { damage: "1D", onHit: [{ kind: "lose", pool: "lifeblood", amount: "4", aim: "self" }] },
      [4, 4, 1],
    );
    expect([stung.desk.groups[0].creatures[0].lifeblood.current, stung.character.lifeblood.current]).toEqual([5, 14]);
  });
});

test.each([
  [{ kind: "immune", to: ["attack"], except: ["silver"] }, [], 0],
  [{ kind: "immune", to: ["attack"], except: ["silver"] }, ["silver"], 9],
  [{ kind: "resistant", to: ["attack"], except: ["crushing"] }, ["slashing"], 4],
  [{ kind: "resistant", to: ["attack"], except: ["crushing"] }, ["crushing"], 9],
  [{ kind: "vulnerable", to: ["fire"] }, ["fire"], 18],
  [{ kind: "vulnerable", to: ["fire"] }, [], 9],
])("with %j, a hit for 9 with %j does %i", (effect, tags, damage) => {
  expect(lost(play(having([effect]), takeDamage, { damage: 9, tags }))).toBe(damage);
});

test("a weapon's tags follow from what it is", () => {
  const armed = hero({ items: [gear("sword", { enchanted: true, tags: ["silver"] })] });
  expect(attacksOf(armed, deriveSheet(armed))[0].tags).toEqual(expect.arrayContaining(["silver", "magic", "slashing"]));
});

test("a condition that someone is immune to is refused", () => {
  const fireproof = having([{ kind: "immune", to: ["fire"] }]);
  expect(play(fireproof, addCondition, { ref: "burning" }).question.reason).toBe("Odd: immune to Burning.");
});

test("an effect can grant an attack, whose outcomes are read out when nobody is there to take them", () => {
  const weapon = { damage: "2D", onHit: [{ kind: "condition", ref: "paralysed" }] };
  const stinger = having([{ kind: "attack", name: "Sting", weapon }], { skills: { combat: 0 } });
  const [{ id, name }] = attacksOf(stinger, deriveSheet(stinger));
  const stung = play(stinger, attack, { id }, [4, 4, 2, 3]);
  expect([name, stung.steps[1].result.total, stung.said]).toEqual(["Sting", 5, "To the target: Paralysed."]);
  expect(statuses(stung.character)).toEqual([]);
});

test("a bar on gear takes a shield's defence away, and refuses a weapon", () => {
  const clawed = having([{ kind: "bar", tags: ["shield", "slashing"] }], { items: [gear("shield"), gear("sword")] });
  expect(deriveSheet(clawed).defence.value).toBe(0);
  expect(play(clawed, attack, { id: "sword" }).question.reason).toBe("Odd keeps you from using Sword.");
});

test("one piece of gear can bar another, but not itself, and armor is heavy by its load", () => {
  const plate = { name: "Plate", equipped: true, slots: 3, protection: 8 };
  const bar = { kind: "bar", tags: ["heavy-armor", "metal"] };
  const ring = { name: "Ring", equipped: true, tags: ["metal"], protection: 1, effects: [bar] };
  expect(deriveSheet(hero({ items: [plate, ring] })).armor.value).toBe(1);
});

test("until a weapon is identified, nothing tells of its magic and what its hits bring sleeps", () => {
  const weapon = { damage: "2D", onHit: [{ kind: "condition", ref: "stunned" }] };
  const seen = (unidentified) => {
    const armed = hero({ items: [{ name: "Rod", equipped: true, enchanted: true, weapon, unidentified }] });
    const [{ toldTags, weapon: used }] = attacksOf(armed, deriveSheet(armed));
    return [toldTags, used.onHit.length];
  };
  expect([seen(false), seen(true)]).toEqual([
    [["magic"], 1],
    [[], 0],
  ]);
});

test("a table's own trait can lend its help as a Surgeon's does, or teach a craft as an Artisan's does", () => {
  const effects = [{ kind: "dm", value: 1, on: ["mortal-wound"], when: "A medic helps", lent: true }];
  const content = standardLibrary([
    definePack({ id: "p", name: "P", traits: [{ id: "medic", name: "Medic", effects }] }),
  ]);
  const dying = hero({ lifeblood: { current: 0, max: 14 } });
  const { steps } = play(dying, throwMortalWound, {}, [1, 2], { content });
  expect(Object.values(steps[0].weighed.switchLabels)).toEqual(["A Surgeon helps", "A medic helps"]);
  expect(tierIn(having([{ kind: "craft", craft: "cooking" }]), "cooking")).toBe(1);
});

test("an effect or an outcome of an unknown kind is newer, and not damaged", () => {
  expect(() => having([{ kind: "teleport" }])).toThrow(NewerVersionError);
  const items = [{ id: "pill", name: "Pill", use: [{ kind: "teleport" }] }];
  expect(() => readPack({ format: "quantum-sheet/pack", version: 1, id: "p", name: "P", items })).toThrow(
    NewerVersionError,
  );
});
