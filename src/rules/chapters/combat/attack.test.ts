import { describe, expect, test } from "vitest";
import { deriveSheet } from "../../sheet/sheet.ts";
import { gear, hero, play, statuses } from "../../testing.ts";
import { addTrait } from "../character/edit.ts";
import { addCondition } from "../conditions/conditions.ts";
import { takeBreak } from "../survival/rest.ts";
import { attack, reload } from "./attack.ts";
import { takeDamage } from "./damage.ts";
import { nextRound, throwInitiative, throwSurprise } from "./fight.ts";

const gun = (weapon, more) => ({
  id: "gun",
  name: "Gun",
  equipped: true,
  weapon: { damage: "2D", range: { effective: 20, maximum: 60 }, ammo: "rounds", ...weapon },
  ...more,
});
const fighter = (items, more) => hero({ skills: { combat: 1 }, items, ...more });
const shoot = (weapon, faces, more) => play(fighter([gun(weapon, more), gear("rounds")]), attack, { id: "gun" }, faces);
const totals = ({ steps }) => steps.map((step) => step.result.total);

describe("an attack", () => {
  test("needs 8+, or 10+ at long range", () => {
    const near = shoot({}, [4, 4, 1, 1]);
    expect([
      near.steps[0].verdict.success,
      near.situate({ switches: ["Long range"] }).steps[0].verdict.success,
    ]).toEqual([true, false]);
  });

  test("takes half the target's Combat, rounded down, and −1 or −2 for light", () => {
    const total = (situation) => shoot({}, [2, 3]).situate(situation).steps[0].verdict.total;
    expect([{ foeCombat: 1 }, { foeCombat: 3 }, { light: "dim" }, { light: "dark" }].map(total)).toEqual([6, 5, 5, 4]);
  });

  test("is critical on a natural 12 or by 6, for maximal damage and a roll on its type's table", () => {
    const master = fighter([gear("sword")], { skills: { combat: 5 } });
    for (const faces of [
      [6, 6],
      [4, 5],
    ]) {
      const { said, steps } = play(master, attack, { id: "sword" }, [...faces, 3, 4]);
      expect([said, steps[1].result.text]).toEqual([expect.stringContaining("18 slashing"), "A long cut"]);
    }
  });

  test("spends a shot whether it hits or not, and is refused with none", () => {
    expect(shoot({}, [1, 2]).character.items[1].quantity).toBe(19);
    expect(play(fighter([gun()]), attack, { id: "gun" }).question.reason).toBe("You do not have enough rounds.");
  });

  test("is refused to someone who is out of the fight", () => {
    expect(play(hero({ lifeblood: { current: 3, max: 14 } }), attack, { id: "unarmed" }).question.reason).toContain(
      "Severe Wound",
    );
  });

  test("can go on in a Frenzy as many times as the Combat skill", () => {
    const second = shoot({}, [4, 4, 1, 1]).accept([4, 4, 2, 2]);
    expect([totals(second), second.offers]).toEqual([[9, 2, 9, 4], []]);
  });
});

test("a magazine is spent before the pack, and reloads from it", () => {
  const fired = shoot({ magazine: 6 }, [1, 2], { loaded: 1 }).character;
  expect(fired.items).toMatchObject([{ loaded: 0 }, { quantity: 20 }]);
  expect(play(fired, attack, { id: "gun" }).question.reason).toBe("The magazine is empty.");
  expect(play(fired, reload, { id: "gun" }).character.items).toMatchObject([{ loaded: 6 }, { quantity: 14 }]);
});

describe("the aspect", () => {
  test("Automatic gives two attacks for 3 rounds", () => {
    const burst = shoot({ aspects: ["automatic"] }, [1, 2]).accept([1, 2]);
    expect([burst.steps.length, burst.character.items[1].quantity]).toEqual([2, 17]);
  });

  test("Scattergun is +1 in Effective range and +2 at fliers", () => {
    const dm = (switches) => shoot({ aspects: ["scattergun"] }, [1, 2]).situate({ switches }).steps[0].weighed.dm;
    expect([[], ["Long range"], ["Flying target"]].map(dm)).toEqual([2, 1, 4]);
  });

  test("Fire catches on 6+, for 1D rounds", () => {
    expect(totals(shoot({ aspects: ["fire"] }, [4, 4, 1, 1, 3, 3, 4]))).toEqual([9, 2, 6, 4]);
    expect(totals(shoot({ aspects: ["fire"] }, [4, 4, 1, 1, 2, 3]))).toEqual([9, 2, 5]);
  });

  test("Blast names its three targets", () => {
    expect(shoot({ aspects: ["blast"] }, [4, 4, 1, 1]).said).toContain("three targets");
  });

  test("Two-handed puts away the shield, which gave attackers −1", () => {
    const guarded = fighter([gear("great-sword"), gear("shield")]);
    expect([
      deriveSheet(guarded).defence.value,
      play(guarded, attack, { id: "great-sword" }, [1, 2]).sheet.defence.value,
    ]).toEqual([1, 0]);
  });
});

test("surprise is Stealth 6+, at +3 from ambush and −1 with vehicles", () => {
  const thrown = play(hero({ skills: { stealth: 0 } }), throwSurprise, {}, [2, 2]).situate({
    switches: ["From ambush", "Vehicles, or over 10"],
  });
  expect(thrown.steps[0].verdict).toMatchObject({ total: 6, success: true });
});

describe("a fight", () => {
  const begun = play(fighter([gear("sword")]), throwInitiative, {}, [3, 4]).character;

  test("keeps its initiative, and its foe, until a break", () => {
    const swung = play(begun, attack, { id: "sword" }, [1, 2]).situate({ foeCombat: 4 }).character;
    expect([swung.fight.initiative, play(swung, attack, { id: "sword" }, [1, 2]).steps[0].weighed.dm]).toEqual([8, -1]);
    expect(play(swung, takeBreak).character.fight).toBeUndefined();
  });

  test("burns a burning character for 2D each round, until it wears off", () => {
    const burnt = play(play(begun, addCondition, { ref: "burning" }, [1]).character, nextRound, {}, [2, 3]).character;
    expect([burnt.endurance.current, statuses(burnt)]).toEqual([2, []]);
  });
});

test.each([
  ["stunned", "physical", [], undefined],
  ["paralysed", "physical", [3], 300],
  ["afraid", "knowledge", [3], 3],
])("%s is resisted on %s 6+, and lasts as the SRD says", (ref, skill, duration, rounds) => {
  const who = hero({ skills: { [skill]: 1 } });
  expect(play(who, addCondition, { ref, resist: true }, [2, 3]).character.conditions).toEqual([]);
  expect(play(who, addCondition, { ref, resist: true }, [2, 2, ...duration]).character.conditions[0].rounds).toBe(
    rounds,
  );
});

test("a critical hit on the character applies its row", () => {
  expect(statuses(play(hero(), takeDamage, { damage: 3, critical: "slashing" }, [6, 6]).character)).toEqual([
    "Ruined hand",
  ]);
});

test("a Combat Move needs its Combat skill", () => {
  const take = (combat) => play(hero({ skills: { combat } }), addTrait, { ref: "move-find-the-seam" });
  expect([take(2).question.reason, take(3).sheet.traits.length]).toEqual(["Find the Seam needs Combat 3.", 1]);
});
