import { describe, expect, test } from "vitest";
import { byId } from "../../base/lists.ts";
import { hero, library, play, statuses } from "../../testing.ts";
import { castSpell, makeFoci } from "./casting.ts";
import { chooseSpell, rollSpells, senseMagic, studyTome } from "./learning.ts";

const spells = ["respite", "regeneration"];
const content = { spells: spells.map((id) => byId(library.spells, id)) };
const mage = (more) =>
  hero({
    settings: { preset: "sword-and-sorcery" },
    skills: { sorcery: 1 },
    money: 100,
    zone: "safe",
    spells,
    content,
    ...more,
  });
const cast = (way, faces, who = mage(), ref = "respite") => play(who, castSpell, { ref, way }, faces);

test("in a fight, the ten-minute casting is refused unless the Referee allows it", () => {
  const fighting = mage({ fight: { round: 1, initiative: 7 } });
  const slow = cast("turn", [], fighting);
  expect(slow.question).toMatchObject({ kind: "refusal", reason: expect.stringContaining("ten minutes") });
  expect(slow.accept([3, 3]).steps[0].verdict.success).toBe(true);
  expect(cast("hasty", [4, 4], fighting).steps[0].verdict.success).toBe(true);
});

test("the spell table has 36 spells, the six that the SRD names among them, and Respite is 7+ by touch", () => {
  expect(new Set(byId(library.tables, "spells").rows.map((row) => row.outcomes[0].ref)).size).toBe(36);
  expect(library.spells.map((spell) => spell.name)).toEqual(
    expect.arrayContaining(["Respite", "Charm Person", "Commune", "Exorcism", "Cure Disease", "Regeneration"]),
  );
  expect(content.spells[0]).toMatchObject({ target: 7, range: "touch" });
});

describe("casting", () => {
  test("hastily is at −2", () => {
    expect(["turn", "hasty"].map((way) => cast(way, [3, 3]).steps[0].verdict.total)).toEqual([7, 5]);
  });

  test("with a focus has no penalty, and uses it up even on a failure", () => {
    const failed = cast("focus", [2, 2], play(mage(), makeFoci, { ref: "respite" }).character);
    expect([failed.steps[0].verdict.total, failed.character.items, failed.character.money]).toEqual([5, [], 80]);
    expect(cast("focus", []).question.kind).toBe("refusal");
  });

  test("on yourself applies the spell", () => {
    expect(
      cast("turn", [3, 3], mage({ endurance: { current: 1, max: 7 } })).accept([2, 2]).character.endurance.current,
    ).toBe(5);
  });

  test("fails critically by 4 and not by 3, and the throw to avoid a mishap has the same target and DMs", () => {
    expect(cast("hasty", [2, 3]).steps).toHaveLength(1);
    expect(cast("hasty", [2, 2, 4, 4]).steps[1]).toMatchObject({
      weighed: { target: 7, dm: -1 },
      verdict: { success: true },
    });
  });

  test("fails critically on a natural 2, and never on a natural 12", () => {
    expect(cast("turn", [1, 1, 3, 3], mage({ skills: { sorcery: 5 } })).steps).toHaveLength(2);
    const hopeless = mage({ skills: {}, fatigue: ["exertion"], endurance: { current: 0, max: 7 } });
    expect(cast("hasty", [6, 6], hopeless, "regeneration").steps.map((step) => step.verdict.success)).toEqual([true]);
  });

  test("brings a mishap when that throw fails too, and a Hero Point gives a choice of two", () => {
    const mishap = cast("turn", [1, 1, 1, 1, 3, 4]);
    expect(statuses(mishap.character)).toEqual(["Fatigued"]);
    const both = mishap.reroll([6, 6], "personal", 2);
    expect(both.question.options.map((option) => option.label)).toEqual([
      "7 Wrung out",
      "12 A small, personal snowfall",
    ]);
    expect(both.choose("1").character).toMatchObject({ fatigue: [], heroPoints: 1 });
  });
});

test("foci need Sorcery 1, and three of any spells are one item", () => {
  expect(play(mage({ skills: { sorcery: 0 } }), makeFoci, { ref: "respite" }).question.kind).toBe("refusal");
  const two = play(mage(), makeFoci, { ref: "respite", quantity: 2 }).character;
  expect([1, 2].map((quantity) => play(two, makeFoci, { ref: "regeneration", quantity }).sheet.load.value)).toEqual([
    1, 2,
  ]);
});

test("owed spells are chosen or rolled, and a duplicate is rolled again", () => {
  const novice = hero({ owed: { chosenSpells: 1, randomSpells: 2 } });
  expect(play(novice, chooseSpell).choose("commune").character).toMatchObject({
    spells: [{ ref: "commune" }],
    owed: { chosenSpells: 0 },
  });
  const rolled = play(novice, rollSpells, {}, [1, 1, 1, 1, 6, 6]).character;
  expect([rolled.spells.length, rolled.owed.randomSpells, rolled.content.spells.length]).toEqual([2, 0, 2]);
});

test("a tome takes a week and the spell's own throw, and a natural 2 ruins the formula", () => {
  const study = (faces) => play(mage({ spells: [], skills: {} }), studyTome, { ref: "respite" }, faces);
  expect(study([4, 4]).character).toMatchObject({ day: 8, spells: [{ ref: "respite" }] });
  expect(study([3, 4]).character).toMatchObject({ day: 8, spells: [] });
  expect(study([1, 1]).said).toContain("ruined");
});

test("sensing magic is Sorcery 8+, for those with the skill", () => {
  expect(play(mage(), senseMagic, {}, [3, 4]).steps[0].verdict).toMatchObject({ success: true, margin: 0 });
  expect(play(hero(), senseMagic).question.kind).toBe("refusal");
});

test("the Severely Wounded can cast only with care, and the paralysed not at all", () => {
  const hurt = mage({ lifeblood: { current: 2, max: 14 } });
  const held = mage({ conditions: ["paralysed"] });
  expect(
    [cast("turn", [4, 4], hurt), cast("hasty", [], hurt), cast("turn", [], held)].map(({ question }) => question?.kind),
  ).toEqual([undefined, "refusal", "refusal"]);
});
