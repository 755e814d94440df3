import { addCompanion, addCreatures, giveCreature } from "@quantum-sheet/rules/chapters";
import { REFEREE } from "@quantum-sheet/rules/model";
import { expect, test } from "vitest";
import { declining } from "./changes/answering.ts";
import { catchUp, partyOfPhones } from "./testing.ts";

const kept = (...phones) => phones.map(({ character }) => character.companions.length);

test("a companion on its way between phones is with one of them in the end, even after an undo", () => {
  const [ash, bo] = partyOfPhones(["ash", "bo"]);
  ash.act(addCompanion, { ref: "mule" });
  catchUp(ash.give("bo", 1, ash.character.companions[0].id), bo);
  expect(kept(ash, bo)).toEqual([0, 0]);
  catchUp(ash, bo.play());
  expect(kept(ash, bo)).toEqual([0, 1]);
  catchUp(ash, bo.undo());
  catchUp(ash.play(), bo);
  expect(kept(ash, bo)).toEqual([1, 0]);
});

test.each([
  ["declined", (_referee, ash) => ash.step(declining(ash.inbox[0].call))],
  ["undone", (referee) => referee.undo(REFEREE)],
])("a creature whose gift by the Referee is %s waits in the stash, and nowhere else", (_how, refuse) => {
  const [referee, ash] = partyOfPhones([REFEREE, "ash"]);
  const groups = () => referee.snapshot.desk.desk.groups;
  referee.act(addCreatures, { ref: "wolf", count: 1 }, { actor: REFEREE });
  const [{ id }] = groups()[0].creatures;
  catchUp(referee.act(giveCreature, { id, to: "ash", toName: "Ash" }, { actor: REFEREE }), ash);
  refuse(referee, ash);
  catchUp(referee, ash);
  expect([groups().length, ash.holdings.length, ...kept(ash)]).toEqual([0, 1, 0]);
  catchUp(referee, ash.take(1));
  expect([ash.holdings.length, ...kept(ash)]).toEqual([0, 1]);
});
