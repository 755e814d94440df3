import { expect, test } from "vitest";
import { range } from "../../base/numbers.ts";
import { read } from "../../base/read.ts";
import { Desk, REFEREE } from "../../model/desk.ts";
import { hero, library, play, seededDie } from "../../testing.ts";
import { run } from "../rulebook.ts";
import { clearPile, handOut, rollBartertown, rollRelic, rollTreasure, showPile } from "./loot.ts";
import { rollEncounter } from "./rolls.ts";

const after = (desk, procedure, args = {}, seed = 1) =>
  run({ characters: {}, ledger: [], desk }, { id: "a", actor: REFEREE, procedure, args }, library, {
    die: seededDie(seed),
  }).world.desk;
const chest = { title: "Chest", goods: { money: 700, items: [{ name: "Lamp", price: 40 }] } };
/** As desks were stored before there were piles. */
const oldDesk = read(Desk, { pile: chest });

test.each([
  ["a treasure", rollTreasure, { size: "small" }],
  ["a relic", rollRelic, { site: "town" }],
  ["a bartertown's stock", rollBartertown, {}],
])("%s leaves unclaimed loot waiting", (_name, procedure, args) => {
  const desk = after(oldDesk, procedure, args);
  expect(desk.piles).toEqual([oldDesk.pile]);
  expect(desk.pile.title).not.toBe("Chest");
});

test("so does the relic that an encounter carries", () => {
  const carrying = range(1, 300)
    .map((seed) => after(oldDesk, rollEncounter, { terrain: "swamp" }, seed))
    .filter(({ pile }) => pile.title.startsWith("Loot: "));
  expect(carrying.length).toBeGreaterThan(0);
  for (const { piles } of carrying) expect(piles).toEqual([oldDesk.pile]);
});

test("loot is still free after stock was rolled, and the stock still for sale", () => {
  const desk = after(after(oldDesk, rollBartertown), showPile, { at: 0 });
  const given = play(hero({ money: 100 }), handOut, { to: "hero", what: 0 }, [], { desk });
  expect(given.character).toMatchObject({ money: 100, items: [{ name: "Lamp" }] });
  expect(desk.piles).toMatchObject([{ title: "A bartertown's stock", forSale: true }]);
});

test("an emptied pile does not wait", () => {
  const desk = read(Desk, { pile: { title: "Chest", goods: {} } });
  expect(after(desk, rollBartertown).piles).toEqual([]);
});

test("clearing takes only the pile on show", () => {
  const once = after(after(oldDesk, rollBartertown), clearPile);
  expect(once).toEqual(oldDesk);
  expect(after(once, clearPile).pile).toBeUndefined();
});
