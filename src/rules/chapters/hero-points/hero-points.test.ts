import { describe, expect, test } from "vitest";
import { groupPool, undoEntry } from "../../model/pool.ts";
import { gear, hero, play } from "../../testing.ts";
import { attack } from "../combat/attack.ts";
import { throwSkill } from "../throws/throws.ts";
import { spendHeroPoint, startGameSession } from "./procedures.ts";

const { ledger } = play(hero(), startGameSession, { present: 4 }).world;
const expert = hero({ skills: { knowledge: 5, combat: 2 }, items: [gear("sword")] });
const recall = (target, faces, who = expert) =>
  play(who, throwSkill, { skill: "knowledge", target }, faces, { ledger });

test("a game session gives each character 2 points, and the pool one for each present", () => {
  const started = play(hero({ heroPoints: 0 }), startGameSession, { present: 3 }, [], {
    ledger,
    others: [hero({ id: "friend", heroPoints: 5 })],
  });
  expect(Object.values(started.world.characters).map((each) => each.heroPoints)).toEqual([2, 2]);
  expect(started.pool).toMatchObject({ session: 2, points: 3 });
});

describe("the pool's gain", () => {
  test("does not come from 16 against 6+, and does from 14 against 8+", () => {
    expect(recall(6, [5, 6]).pool.points).toBe(4);
    expect(recall(8, [4, 5]).pool.points).toBe(5);
    expect(recall(8, [4, 4]).pool.points).toBe(4);
  });

  test("is at most one point for a throw, however often it is rerolled", () => {
    expect(recall(8, [4, 5]).reroll([6, 6]).pool.points).toBe(5);
  });
});

describe("a reroll", () => {
  test("costs one point, adds each modifier once, and keeps the better result", () => {
    const better = recall(10, [1, 2]).reroll([3, 3]);
    expect([better.character.heroPoints, better.steps[0].verdict.total]).toEqual([1, 11]);
    const worse = better.reroll([1, 1]);
    expect([worse.character.heroPoints, worse.steps[0].verdict.total]).toEqual([0, 11]);
  });

  test("can be paid by the group, and can be of damage", () => {
    const rerolled = play(expert, attack, { id: "sword" }, [4, 4, 1, 1, 1], { ledger }).reroll([5, 5, 5], "group", 1);
    expect([rerolled.steps[1].result.total, rerolled.pool.points, rerolled.character.heroPoints]).toEqual([15, 3, 2]);
  });

  test("rolls no dice without a point to pay for it, until the Referee overrules that", () => {
    const refused = recall(10, [1, 2], hero({ heroPoints: 0 })).reroll([]);
    expect(refused.question.reason).toBe("You have no Hero Points left.");
    expect(refused.accept([6, 5]).steps[0].verdict.natural).toBe(11);
  });
});

describe("Strain 1", () => {
  test.each(["personal", "group"])("locks %s points", (payer) => {
    expect(play(hero({ strain: 1 }), spendHeroPoint, { payer }, [], { ledger }).question.reason).toContain(
      "Strain 1 locks",
    );
  });

  test("leaves the character earning for the group", () => {
    expect(recall(8, [4, 5], { ...expert, strain: 1 }).pool.points).toBe(5);
  });

  test("locks nothing at a table that switches that off", () => {
    const free = hero({ strain: 1, settings: { strainLocksHeroPoints: false } });
    expect(play(free, spendHeroPoint, { payer: "personal" }).character.heroPoints).toBe(1);
  });
});

test("the ledger counts an entry once, in any order, and not at all when it is undone", () => {
  const [spend] = play(hero(), spendHeroPoint, { payer: "group" }, [], { ledger }).entries;
  expect(groupPool([spend, ...ledger, spend]).points).toBe(3);
  expect(groupPool([undoEntry(spend), spend, ...ledger]).points).toBe(4);
});
