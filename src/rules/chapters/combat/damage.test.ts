import { describe, expect, test } from "vitest";
import { percent } from "../../base/words.ts";
import { deriveSheet } from "../../sheet/sheet.ts";
import { weigh } from "../../sheet/weigh.ts";
import { gear, hero, play, statuses } from "../../testing.ts";
import { takeDamage, throwMortalWound } from "./damage.ts";

const vitals = (endurance, lifeblood, more) =>
  hero({
    endurance: { current: endurance, max: endurance },
    lifeblood: { current: lifeblood, max: lifeblood },
    ...more,
  });
const hit = (character, damage, ignoreArmor = false) => play(character, takeDamage, { damage, ignoreArmor });
const pools = ({ character }) => [character.endurance.current, character.lifeblood.current];

describe("damage", () => {
  test("of 11 on Endurance 6 and Lifeblood 11 is a Minor Wound, and one more point is Severe", () => {
    const first = hit(vitals(6, 11), 11);
    expect(pools(first)).toEqual([0, 6]);
    expect(statuses(first.character)).toEqual(["Minor Wound"]);
    expect(statuses(hit(first.character, 1).character)).toEqual(["Minor Wound", "Severe Wound"]);
  });

  test("that leaves exactly half of Lifeblood is not Severe", () => {
    expect(statuses(hero({ lifeblood: { current: 6, max: 12 } }))).toEqual([]);
    expect(statuses(hero({ lifeblood: { current: 5, max: 12 } }))).toEqual(["Severe Wound"]);
  });

  test("goes through armor first, unless it ignores armor", () => {
    const armored = vitals(6, 11, { items: [gear("medium-armor")] });
    expect(pools(hit(armored, 3))).toEqual([6, 11]);
    expect(pools(hit(armored, 11))).toEqual([0, 10]);
    expect(pools(hit(armored, 3, true))).toEqual([3, 11]);
  });

  test("meets only the best armor that is worn", () => {
    const items = [gear("light-armor"), gear("medium-armor"), gear("heavy-armor", { equipped: false })];
    expect(deriveSheet(hero({ items, species: "lizardfolk" })).armor.value).toBe(4);
  });
});

test("a Minor Wound and Fatigue stack on actions, and leave initiative alone", () => {
  const sheet = deriveSheet(
    hero({ endurance: { current: 0, max: 7 }, fatigue: ["exertion", "no-sleep"], skills: { combat: 2 } }),
  );
  expect(weigh(sheet, { label: "", skill: "combat" }).dm).toBe(0);
  expect(weigh(sheet, { label: "", skill: "combat", table: true }).dm).toBe(2);
});

describe("a Mortal Wound", () => {
  const felled = hit(vitals(6, 11), 40);

  test("floors both pools at 0, and waits for its throw", () => {
    expect(pools(felled)).toEqual([0, 0]);
    expect(felled.sheet.mortalThrowDue).toBe(true);
  });

  test("kills on 6, maims on 7 to 9, and knocks out for 1D Turns on 10", () => {
    expect(felled.accept([3, 3]).sheet.death).toBe("Mortal Wound");
    expect(statuses(felled.accept([3, 4]).character)).toContain("Maimed");
    expect(statuses(felled.accept([4, 5]).character)).toContain("Maimed");
    const out = felled.accept([5, 5, 3]).character;
    expect(out.conditions).toMatchObject([{ ref: "unconscious", rounds: 300 }]);
    expect(statuses(out)).toEqual(["Minor Wound", "Severe Wound", "Stable", "Unconscious"]);
  });

  test("counts untrained Physical as 0 and no wound, so 42% die", () => {
    expect(percent(1 - felled.accept([3, 3]).steps[0].odds)).toBe("42%");
  });

  test("reads the total alone, even on a natural 2", () => {
    expect(hit(vitals(6, 11, { skills: { physical: 5 } }), 40).accept([1, 1]).sheet.death).toBeUndefined();
  });

  test("has Disadvantage at Strain 2, which a Surgeon cancels", () => {
    const thrown = play({ ...felled.character, strain: 2 }, throwMortalWound, {}, [4, 4, 1]);
    expect(thrown.sheet.death).toBe("Mortal Wound");
    expect(thrown.situate({ switches: ["A Surgeon helps"] }).sheet.death).toBeUndefined();
  });

  test("can be rerolled with a Hero Point", () => {
    const saved = felled.accept([1, 2]).reroll([4, 4]);
    expect([saved.sheet.death, saved.character.heroPoints]).toEqual([undefined, 1]);
  });

  test("is thrown again when a survivor takes new damage", () => {
    expect(hit(felled.accept([4, 4]).character, 1).sheet.mortalThrowDue).toBe(true);
  });
});
