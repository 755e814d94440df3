import { describe, expect, test } from "vitest";
import { gear, hero, library, play } from "../../testing.ts";
import { consumeItem } from "../inventory/use.ts";
import { harvestHerbs, herbStars } from "./herbs.ts";
import { scavenge } from "./scavenging.ts";

describe("scavenging", () => {
  const scout = hero({ skills: { survival: 2, knowledge: 0 }, rations: 6 });
  const search = (faces, site = "town", who = scout) => play(who, scavenge, { site }, faces);

  test("finds parts in 1D, 2D or 3D by the site", () => {
    const parts = (site, faces) => search([3, 3, 3, 4, 3, 4, ...faces], site).character.items[0].quantity;
    expect([parts("town", [2]), parts("city", [2, 2]), parts("metropolis", [2, 2, 2])]).toEqual([2, 4, 6]);
  });

  test("with dice of 4 and Survival 2 brings both a find and a mishap", () => {
    expect(search([2, 2, 3, 4, 3, 4, 5, 3, 3, 2]).character).toMatchObject({
      items: [{ name: "Mechanical parts" }],
      rations: 4,
    });
  });

  test("gives a weapon that is broken on 1 to 3, loaded, with spare magazines on 1 or 2, and known on Knowledge 6+", () => {
    const [gun, ammo] = search([3, 3, 5, 5, 3, 3, 3, 2, 2, 2, 3]).character.items;
    expect(gun).toMatchObject({ broken: true, unidentified: true, equipped: false, loaded: gun.weapon.magazine });
    expect(ammo.quantity).toBe(2 * gun.weapon.magazine);
    expect(search([3, 3, 5, 5, 3, 3, 4, 3, 3, 3]).character.items).toMatchObject([
      { broken: false, unidentified: false },
    ]);
  });

  test("is three attempts a day", () => {
    const third = [1, 2, 3].reduce((who) => search([2, 3], "town", { ...who, skills: {} }).character, scout);
    expect(search([], "town", third).question.kind).toBe("refusal");
  });

  test("leaves a gizmo needing a power cell, and a vial a syringe", () => {
    const use = (items) => play(hero({ items }), consumeItem, { id: "thing" });
    const gizmo = { id: "thing", name: "Gizmo", needs: "power-cells" };
    const vial = { id: "thing", name: "Vial", tags: ["injected"], broken: true };
    expect([use([gizmo]).question.kind, use([vial]).question.kind]).toEqual(["refusal", "refusal"]);
    expect(use([gizmo, gear("power-cells", { quantity: 2 })]).character.items).toMatchObject([
      { quantity: 1 },
      { quantity: 1 },
    ]);
    expect(use([vial, gear("syringes", { quantity: 2 })]).character.items).toMatchObject([
      { quantity: 0 },
      { quantity: 1 },
    ]);
  });
});

describe("harvesting", () => {
  const herbalist = (survival, more) => hero({ skills: { survival }, items: [gear("herbalist-kit")], ...more });
  const threeStars = (survival) => play(herbalist(survival), harvestHerbs, {}, [3, 6 - survival, 4]);
  const pick = (played, ...ids) => ids.reduce((each, id) => each.choose(id), played);
  const herbs = ({ character, question }) =>
    question ?? character.items.slice(1).map((item) => `${item.quantity} ${item.name}`);

  test("3 Stars buy 3 Common, or 1 Rare, or 1 Uncommon and 1 Common", () => {
    expect(herbs(pick(threeStars(3), "weird-weed", "weird-weed", "weird-weed"))).toEqual(["3 Weird Weed"]);
    expect(herbs(pick(threeStars(3), "jolly-jasmine"))).toEqual(["1 Jolly Jasmine"]);
    expect(herbs(pick(threeStars(3), "rambling-rose", "cool-cactus"))).toEqual(["1 Rambling Rose", "1 Cool Cactus"]);
  });

  test("offers 3, 6 or all 9 herbs by skill", () => {
    expect([1, 2, 3].map((survival) => threeStars(survival).question.options.length)).toEqual([3, 6, 9]);
  });

  test("takes a kit, training and a Hero Point, once a day", () => {
    const done = pick(threeStars(3), "jolly-jasmine").character;
    const reasons = [done, herbalist(0), herbalist(1, { items: [] }), herbalist(1, { strain: 1 })].map(
      (who) => play(who, harvestHerbs).question.reason,
    );
    expect([done.heroPoints, ...reasons]).toEqual([
      1,
      "You have already harvested today.",
      "You need Survival 1.",
      "You need a Herbalist Kit.",
      expect.stringContaining("Strain 1"),
    ]);
  });

  test("is worth it: every herb is in a recipe", () => {
    const used = library.recipes.flatMap((recipe) => recipe.needs.map((need) => need.ref));
    expect(library.items.filter((item) => herbStars(item) > 0 && !used.includes(item.id))).toEqual([]);
  });
});
