import { expect, test } from "vitest";
import { byId } from "../../base/lists.ts";
import { range } from "../../base/numbers.ts";
import { library, referee } from "../../testing.ts";
import { chaseAttack, nextChaseTurn, penetration, repairCraft, startChase } from "./chase.ts";

const truck = byId(library.vehicles, "monster-truck");
const begin = (pursuer, quarry = pursuer) =>
  referee(startChase, { pursuer: { pilot: 1, gunner: 0, ...pursuer }, quarry: { pilot: 1, gunner: 0, ...quarry } });
const trucks = begin({ vehicle: truck, av: "3D" }).next(nextChaseTurn, {}, [3, 3]);
const fire = (played, faces, weapon = 0, role = "pursuer") => played.next(chaseAttack, { role, weapon }, faces);

test("against Armor 9/12, 9 is nothing, 10 and 12 are regular, and 13 is critical", () => {
  expect([9, 10, 12, 13].map((roll) => penetration(truck, roll))).toEqual(["none", "regular", "regular", "critical"]);
});

test("the Pursuer wins the Edge on a tie, and the other side attacks at −4", () => {
  expect([trucks.desk.chase.edge, fire(trucks, [4, 4], 0, "quarry").steps[0].verdict.total]).toEqual(["pursuer", 4]);
  expect(trucks.next(nextChaseTurn, {}, [3, 4]).desk.chase.edge).toBe("quarry");
});

test("the Quarry escapes after five turns", () => {
  const fifth = range(2, 5).reduce((played) => played.next(nextChaseTurn, {}, [3, 3]), trucks);
  expect([fifth.desk.chase.ending, fifth.next(nextChaseTurn, {}).desk.chase.ending]).toEqual([
    undefined,
    "The Quarry escapes.",
  ]);
});

test("Crew is 2D to all aboard, and Critical leads to the other column, where Destroyed is 5D", () => {
  expect(fire(trucks, [4, 4, 4, 4, 4, 4, 5, 1, 2]).steps.at(-1).result.total).toBe(3);
  const wreck = fire(trucks, [4, 4, 4, 4, 4, 6, 6, 6, 6, 1, 1, 1, 1, 1]);
  expect(wreck.desk.chase).toMatchObject({
    ending: "The Quarry is disabled.",
    quarry: { damage: [{ name: "Destroyed" }] },
  });
  expect(wreck.next(repairCraft, { role: "quarry", at: 0, technical: 0 }).question.kind).toBe("refusal");
});

test("a system is repaired on Technical 8+, for 1D parts", () => {
  const stopped = fire(trucks, [4, 4, 4, 4, 4, 5, 5]);
  const left = (faces) => stopped.next(repairCraft, { role: "quarry", at: 0, technical: 0 }, faces).desk.chase.quarry;
  expect([left([3, 4, 2]), left([4, 4, 2])]).toMatchObject([
    { damage: [{ name: "Locomotion" }], out: true },
    { damage: [], out: false },
  ]);
});

test("a ship is pierced on equal or greater, always if unarmored, for its weapon's Hits; Crew is 4D; a missile can be shot down", () => {
  const against = (id) =>
    begin({ ship: byId(library.ships, "ship-corsair") }, { ship: byId(library.ships, id) }).next(
      nextChaseTurn,
      {},
      [6, 1],
    );
  const damage = (played) => played.desk.chase.quarry.damage.map(({ name }) => name);
  expect([
    damage(fire(against("ship-freighter"), [4, 4, 1, 2, 2])),
    damage(fire(against("ship-freighter"), [4, 4, 2, 2, 2, 3, 4])),
  ]).toEqual([[], ["Cargo"]]);
  const missile = fire(against("ship-shuttle"), [4, 4, 3, 4, 4, 5, 1, 1, 1, 1], 1);
  expect([damage(missile), damage(missile.accept([6, 6]))]).toEqual([["Cargo", "Crew"], []]);
});
