import {
  chronicleOf,
  giveUpGoods,
  leavePack,
  purchaseBar,
  putInStash,
  stashGoods,
  takeDamage,
  throwSkill,
} from "@quantum-sheet/rules/chapters";
import { withReply } from "@quantum-sheet/rules/engine";
import { emptyGift, REFEREE } from "@quantum-sheet/rules/model";
import { expect, test } from "vitest";
import { writeBackup } from "../files/backup.ts";
import { readIncoming } from "../files/incoming.ts";
import { NoArgs, tableProcedure } from "../rules/engine/procedure.ts";
import { hero, library } from "../rules/testing.ts";
import { newRow } from "../storage/records.ts";
import { declining } from "./changes/answering.ts";
import { takingTheLead } from "./changes/leading.ts";
import { releasing } from "./changes/releasing.ts";
import { mending, promisedBy } from "./changes/stash.ts";
import { clashesOf } from "./stash.ts";
import { catchUp, partyOfPhones, WEEK } from "./testing.ts";

const ROPE = { items: [{ id: "rope", name: "Rope" }] };
const money = (...phones) => phones.map(({ character }) => character.money);
const ropes = (...phones) =>
  phones.map(({ character }) => character.items.reduce((all, item) => all + item.quantity, 0));
const held = (phone) => phone.holdings.map(({ quantity }) => quantity);
const treasure = tableProcedure("treasure", NoArgs, (scene) => scene.stash("A hoard", { ...emptyGift(), money: 100 }));

function withRope() {
  const [referee, ash, bo] = partyOfPhones([REFEREE, "ash", "bo"], ROPE);
  catchUp(referee, ash.act(putInStash, { what: "rope", quantity: 1 }), bo);
  return [referee, ash, bo];
}

test("of two who reach for one thing, one gets it, with no second tap", () => {
  const [referee, ash, bo] = withRope();
  expect([held(bo), ropes(ash, bo)]).toEqual([[1], [0, 1]]);
  catchUp(referee.hear(bo.take(1)), ash.take(1), bo);
  expect([held(ash), ropes(ash, bo)]).toEqual([[], [0, 2]]);
});

test("a deposit that no other phone has heard is in its phone's backup", () => {
  const [, ash] = partyOfPhones([REFEREE, "ash"], ROPE);
  const { text } = writeBackup(ash.act(putInStash, { what: "rope", quantity: 1 }).snapshot, new Map());
  const { characters, encounters } = readIncoming(text, library);
  expect(characters[0].character.items).toEqual([]);
  expect(encounters).toMatchObject([{ name: "The party's stash", loot: { items: [{ name: "Rope", quantity: 1 }] } }]);
});

test("undoing a take puts it back, and undoing a deposit asks for it", () => {
  const [referee, ash, bo] = withRope();
  catchUp(referee, ash, bo.take(1));
  catchUp(referee, ash, bo.undo());
  expect(ropes(ash.undo())).toEqual([0]);
  catchUp(referee, ash, bo);
  expect([held(referee), ropes(ash, bo)]).toEqual([[], [1, 1]]);
});

test("a lead who takes over from an old copy comes to reflect what it missed", () => {
  const [referee, ash, bo] = partyOfPhones([REFEREE, "ash", "bo"]);
  catchUp(referee, ash.act(putInStash, { what: "money", quantity: 30 }));
  catchUp(referee, ash.take(10));
  catchUp(ash, bo.step(takingTheLead), referee);
  expect([held(referee), money(ash), bo.state.lead.overdrawn]).toEqual([[20], [80], []]);
});

test("a lead taken from last week's copy does not turn the stash back", () => {
  const [referee, ash, bo] = partyOfPhones([REFEREE, "ash", "bo"]);
  catchUp(referee, ash.act(putInStash, { what: "money", quantity: 30 }));
  for (const _week of [1, 2]) {
    bo.table.now += WEEK;
    catchUp(referee, ash);
  }
  bo.step(takingTheLead).act(putInStash, { what: "money", quantity: 5 });
  catchUp(referee, ash, bo);
  expect([held(ash), ash.state.leader, referee.party.lead]).toEqual([[35], bo.party.writer, undefined]);
});

test.each([0, 1])("two leads who granted one thing twice tell both takers, and ask the later (winner %i)", (winner) => {
  const [referee, ash, bo] = withRope();
  catchUp(referee, ash.take(1));
  bo.table.now += 60_000;
  bo.step(takingTheLead).take(1);
  if (winner === 0) referee.hear(ash.step(takingTheLead)).step(takingTheLead);
  catchUp(referee, ash, bo);
  const [[told], [asked]] = [ash, bo].map(({ party, state }) => clashesOf(party, state));
  expect([told.rival, told.owed, asked.rival, ropes(ash, bo)]).toEqual(["bo", undefined, "ash", [1, 2]]);
  catchUp(referee, ash, bo.act(giveUpGoods, asked.owed).step(mending(asked.id, asked.owed.lots)));
  expect([ropes(ash, bo), held(ash), ash.state.lead.overdrawn]).toEqual([[1, 1], [], []]);
});

test("the Referee splits money into shares, and one that is declined goes back", () => {
  const [referee, ash, bo] = partyOfPhones([REFEREE, "ash", "bo"]);
  const among = ["ash", "bo"].map((id) => ({ id, name: id }));
  catchUp(referee.act(treasure, {}).take(100, undefined, { among }), ash, bo);
  catchUp(referee, ash.play(), bo.step(declining(bo.inbox[0].call)));
  expect([money(ash, bo), held(ash)]).toEqual([[150, 100], [50]]);
});

test.each([
  ["declined", (_ash, bo) => bo.step(declining(bo.inbox[0].call)), 50],
  ["withdrawn by Undo", (ash) => ash.undo(), 100],
])("a share that is %s goes back to the stash, and not to the player who split it", (_how, refuse, back) => {
  const [referee, ash, bo] = partyOfPhones([REFEREE, "ash", "bo"]);
  catchUp(referee.act(treasure, {}), ash, bo);
  catchUp(ash.take(100, undefined, { among: ["ash", "bo"].map((id) => ({ id, name: id })) }), referee, bo);
  refuse(ash, bo);
  catchUp(ash, bo, referee);
  expect([money(ash, bo), held(bo).reduce((all, each) => all + each)]).toEqual([[200 - back, 100], back]);
  expect(ash.snapshot.characters.get("ash").character.parcels.sent).toEqual([]);
});

test("a split among one phone's characters is one undo", () => {
  const [ash] = partyOfPhones(["ash"]);
  ash.write(() => ({ characters: [newRow(hero({ id: "bo", money: 0 }), 0)] })).seat("bo");
  const purses = () => [...ash.snapshot.characters.values()].map(({ character }) => character.money);
  ash.act(treasure, {}).take(100, undefined, { among: ["ash", "bo"].map((id) => ({ id, name: id })) });
  expect([purses(), held(ash)]).toEqual([[150, 50], []]);
  expect([ash.undo() && purses(), held(ash), held(ash.undo())]).toEqual([[100, 0], [100], []]);
});

test("the records forget a stash's history", () => {
  const [referee, ash, bo] = withRope();
  catchUp(referee, ash, bo.take(1));
  for (const _week of [1, 2]) {
    bo.table.now += WEEK;
    catchUp(referee, ash, bo);
  }
  expect([referee.record.lead.rulings, ash.record.stash, bo.record.stash]).toEqual([[], [], []]);
});

test("calls wait for the dialog to close, and a throw that was called for can change them first", () => {
  const [ash, bo] = partyOfPhones(["ash", "bo"]);
  const trap = tableProcedure("trap", NoArgs, (scene) => {
    scene.roll({ id: "die", label: "Die", dice: { count: 1, sides: 6, plus: 0 } });
    const dodged = scene.callForTotal("dodge", "bo", throwSkill, { skill: "physical" }) !== undefined;
    scene.call("bo", takeDamage, { damage: dodged ? 1 : 5 });
  });
  const { id, answers } = ash.act(trap, {}, { open: true }).played;
  expect(bo.hear(ash).inbox.map(({ call }) => call.procedure)).toEqual([throwSkill.id]);
  catchUp(ash, bo.play());
  const [{ call, result }] = ash.party.settled;
  ash.act(trap, {}, { id, open: true, said: withReply(answers, { key: call.awaited, choice: result.total }) });
  catchUp(ash.step(releasing(() => true)), bo);
  expect(bo.inbox.map(({ call }) => call.args.damage)).toEqual([1]);
});

const newest = ({ snapshot, id }) => snapshot.recent.get(id)[0];

test("purchases that wait for the lead count against the purse, until they are paid", () => {
  const [referee, ash, bo] = withRope();
  bo.take(1, undefined, { price: 80 });
  expect(purchaseBar(100, promisedBy(bo.party, "bo"), 20, "TU")).toBeUndefined();
  expect(purchaseBar(100, promisedBy(bo.party, "bo"), 21, "TU")).toMatch(/costs 21 TU.*100 TU, less 80 TU/);
  catchUp(referee, ash, bo);
  expect([money(bo), promisedBy(bo.party, "bo")]).toEqual([[20], 0]);
});

test("a share of treasure is a find, in the party's currency, and a friend's rope is none", () => {
  const [referee, ash, bo] = withRope();
  catchUp(referee, ash, bo.take(1));
  expect(newest(bo).facts).toBeUndefined();
  const among = ["ash", "bo"].map((id) => ({ id, name: id }));
  catchUp(referee.act(treasure, {}).take(100, undefined, { among }), ash, bo);
  expect([newest(referee).title, bo.inbox[0].known.title]).toEqual(["Split 100 TU", "50 TU"]);
  expect(newest(bo.play()).facts).toEqual([{ kind: "money", name: "TU", amount: 50 }]);
});

test("a dead character's whole pack goes in, and one undo brings it back", () => {
  const [ash] = partyOfPhones(["ash"], { ...ROPE, death: "A fall" });
  expect([held(ash.act(leavePack, {})), money(ash), ropes(ash)]).toEqual([[100, 20, 1], [0], [0]]);
  expect([held(ash.undo()), money(ash), ropes(ash)]).toEqual([[], [100], [1]]);
});

test("the journal says who sent a hit, unless the hit says who dealt it", () => {
  const [referee, ash] = partyOfPhones([REFEREE, "ash"]);
  catchUp(referee.ask(["ash"], takeDamage, { damage: 1 }).ask(["ash"], takeDamage, { damage: 1, from: "A rat" }), ash);
  const first = () => newest(ash.play()).lines[0].text;
  expect([first(), first()]).toEqual(["Sent by the Referee", "Dealt by A rat"]);
});

test("the Referee's finds belong to the game session that a player started", () => {
  const [referee, ash] = partyOfPhones([REFEREE, "ash"]);
  catchUp(ash.startSession(), referee);
  referee.act(stashGoods, { title: "A chest", goods: { money: 9 } });
  expect(chronicleOf([{ ...newest(referee), by: { id: REFEREE } }])).toMatchObject([
    { number: 1, lines: ["The party found 9 TU."] },
  ]);
});
