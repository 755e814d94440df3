import { expect, test } from "vitest";
import { ownRations, rationsAt, rationsLoad } from "../../sheet/load.ts";
import { hero, play } from "../../testing.ts";
import { passDays } from "../survival/days.ts";
import { storeRations } from "./places.ts";

const TRUCK = { name: "Truck", vehicle: "truck" };
const MILL = { name: "The old mill" };
const store = (character, place, by) => play(character, storeRations, { place, by }).character;

test("Rations in a vehicle weigh nothing, and are eaten once the pack is empty", () => {
  const loaded = store(hero({ rations: 14 }), TRUCK, 12);
  expect([loaded.rations, rationsLoad(loaded)]).toEqual([14, 1]);
  const { character } = play(loaded, passDays, { days: 2 });
  expect([character.strain, ownRations(character), rationsAt(character, TRUCK)]).toEqual([0, 0, 10]);
});

test("Rations in a named place feed nobody until they are fetched, and none is made or lost", () => {
  const left = store(store(hero({ rations: 8 }), TRUCK, 1), MILL, 99);
  expect([left.rations, rationsAt(left, MILL)]).toEqual([1, 7]);
  const { character } = play(left, passDays, { days: 1 });
  expect(character.strain).toBe(1);
  expect(store(character, MILL, -99)).toMatchObject({ rations: 8, stores: [{ place: TRUCK, rations: 1 }] });
});
