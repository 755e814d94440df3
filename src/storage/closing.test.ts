import "fake-indexeddb/auto";
import * as rules from "@quantum-sheet/rules";
import { expect, test } from "vitest";
import { hero, scripted } from "../rules/testing.ts";
import { Database } from "./database.ts";
import { erasing } from "./erase.ts";
import { newId } from "./ids.ts";
import { EMPTY_SHELF, entryOf, newestEntry, owedEntries, withWrites } from "./shelf.ts";
import { act, pool, shelfOf, stored, turn } from "./testing.ts";

const step = (shelf) => act(shelf, rules.stepNumber, { gauge: "rations", by: 1 }).shelf;
const type = (shelf, gauge, values) =>
  values.reduce((sum, value) => act(sum, rules.setNumber, { gauge, value }, { field: "f" }).shelf, shelf);

/** A critical hit whose effect has been rerolled, so that the player must say which stands. */
function atAChoice() {
  const args = { damage: 2, critical: "slashing" };
  const hit = act(shelfOf(hero()), rules.takeDamage, args, { id: "hit", source: { die: () => 1 } });
  const answers = rules.withReply(hit.played.answers, { key: hit.played.steps[0].key, reroll: "personal" });
  return {
    args,
    ...act(hit.shelf, rules.takeDamage, args, { id: "hit", answers, source: { die: () => 2, rollRest: true } }),
  };
}

test("a choice that is closed stays owed, and can be made after other actions", () => {
  const { shelf, played, args } = atAChoice();
  expect(played.question.kind).toBe("choice");
  expect(stored(shelf)).toEqual(hero());
  const later = step(shelf);
  expect(owedEntries(later, "hero")).toMatchObject([{ title: "Hit for 2", setAside: true }]);
  const answers = rules.withReply(played.answers, { key: played.question.key, choice: "1" });
  const made = act(later, rules.takeDamage, args, { id: "hit", answers, source: { die: () => 1 } }).shelf;
  expect(owedEntries(made, "hero")).toEqual([]);
  expect(stored(made)).toMatchObject({ heroPoints: 1, rations: 1 });
  expect(stored(turn(made))).toEqual(hero({ rations: 1 }));
});

test("an owed choice is found however far back in the journal it lies", async () => {
  let { shelf } = atAChoice();
  for (let taps = 0; taps < 30; taps++) shelf = step(shelf);
  const database = new Database(() => {}, newId());
  const writes = { characters: [...shelf.characters.values()], journal: shelf.recent.get("hero") };
  await database.commit([{ id: "all", scope: {}, apply: () => writes }], EMPTY_SHELF);
  expect(owedEntries(await database.load({ characters: ["hero"] }, EMPTY_SHELF), "hero")).toHaveLength(1);
});

test("a hit that waits for Hardy's dice is under way, and a skill throw that waits for its own is not", () => {
  const source = { typed: true };
  const hardy = shelfOf(hero({ traits: ["hardy"] }));
  expect(act(hardy, rules.takeDamage, { damage: 9 }, { source }).played.underWay).toBe(true);
  expect(act(hardy, rules.throwSkill, { skill: "social" }, { source }).played.underWay).toBe(false);
});

test("a typed total can be corrected, in the same entry and at no cost", () => {
  const asked = act(shelfOf(hero()), rules.crossHotHexes, {}, { source: { typed: true } });
  const slipped = asked.amend({ cast: 0, way: "normal", total: 2 });
  expect(stored(slipped.shelf).contamination.level).toBe(1);
  const { shelf } = slipped.amend({ cast: 0, way: "normal", total: 12 });
  expect(stored(shelf)).toMatchObject({ heroPoints: 2, contamination: { level: 0 } });
  expect(shelf.recent.get("hero")).toHaveLength(1);
});

test("redo goes as far as undo did, and a new action ends it", () => {
  const next = (shelf) => shelf.characters.get("hero").redo?.at(-1);
  const redo = (shelf) => turn(shelf, false, entryOf(shelf, next(shelf).actionId, "hero"));
  const undone = turn(turn(turn(step(step(step(shelfOf(hero())))))));
  const redone = redo(redo(redo(undone)));
  expect([stored(undone).rations, stored(redone).rations, next(redone)]).toEqual([0, 3, undefined]);
  expect(next(step(undone))).toBeUndefined();
});

test("a throw from the last game session never moves this one's pool", () => {
  const args = { skill: "social" };
  const first = act(shelfOf(hero(), hero({ id: "friend" })), rules.startGameSession, { present: 4 }).shelf;
  const rerolled = act(first, rules.throwSkill, args, { id: "old", faces: [1, 2] }).amend({ reroll: "group" }, [3, 3]);
  const start = { id: "start", session: 2, kind: "start", amount: 4, by: "Friend" };
  const later = withWrites(rerolled.shelf, { ledger: [start] });
  const looked = act(later, rules.throwSkill, args, { id: "old", answers: rerolled.played.answers }).shelf;
  expect([pool(looked), looked.ledger]).toEqual([4, later.ledger]);
  expect(pool(rerolled.amend({ situation: { dm: 1 } }, [], later).shelf)).toBe(4);
  expect(() => rerolled.amend({ reroll: "group" }, [4, 4], later)).toThrow("earlier game session");
});

test("each keystroke applies to the character as it was at focus", () => {
  const starving = hero({ strain: 3, hunger: { clock: 1 } });
  expect(stored(type(shelfOf(starving), "strain", [2])).hunger.clock).toBe(0);
  const restored = type(shelfOf(starving), "strain", [2, 3]);
  expect([stored(restored), newestEntry(restored, "hero")]).toEqual([starving, undefined]);
});

test("the keystrokes in the notes build on each other, under one undo", () => {
  const edits = [
    { base: "Debts", text: "Debts:" },
    { base: "Debts:", text: "Debts: 5" },
  ];
  const typed = edits.reduce(
    (shelf, args) => act(shelf, rules.writeNotes, args, { field: "f", onTop: true }).shelf,
    shelfOf(hero({ notes: "Debts" })),
  );
  expect([stored(typed).notes, stored(turn(typed)).notes]).toEqual(["Debts: 5", "Debts"]);
});

test("erasing a character takes its name out of the ledger, and leaves the pool as it was", () => {
  const started = act(shelfOf(hero()), rules.startGameSession, { present: 4 }).shelf;
  const spent = act(started, rules.spendHeroPoint, { payer: "group" }, { source: { die: scripted([]) } }).shelf;
  const deleted = withWrites(spent, { characters: [{ ...spent.characters.get("hero"), deletedAt: 1 }] });
  const erased = withWrites(deleted, erasing(deleted, "hero"));
  expect(JSON.stringify(erased.ledger)).not.toMatch(/hero/i);
  expect(pool(erased)).toBe(3);
});
