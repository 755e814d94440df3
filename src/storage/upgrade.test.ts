import { read } from "@quantum-sheet/rules/base";
import { stepNumber } from "@quantum-sheet/rules/chapters";
import { Desk, REFEREE } from "@quantum-sheet/rules/model";
import Dexie from "dexie";
import { expect, test } from "vitest";
import { hero } from "../rules/testing.ts";
import { Database } from "./database.ts";
import { newId } from "./ids.ts";
import { FRESH_DESK, newRow } from "./records.ts";
import { EMPTY_SNAPSHOT, owedEntries } from "./snapshot.ts";
import { act, rawRows } from "./testing.ts";

const ALL = { characters: ["hero", REFEREE], roster: true };

async function firstVersion(tables) {
  const dexie = new Dexie(newId());
  dexie
    .version(1)
    .stores({ characters: "id", journal: "id, [characterId+seq]", ledger: "id", packs: "id", meta: "id" });
  for (const [table, rows] of Object.entries(tables)) await dexie.table(table).bulkPut(rows);
  dexie.close();
  return dexie.name;
}

const text = (id, seq) => ({ id: `${id}/hero`, characterId: "hero", seq, at: 1, day: 1, title: id, lines: [] });
const action = { procedure: "end-day", args: {}, answers: {} };
const undo = (actionId) => ({ actionId, previous: "", patches: [], ledger: [] });
const entry = (id, seq, more) => ({ ...text(id, seq), action, undo: { ...undo(id), party: ["hero"] }, ...more });

test("finished actions keep only their text, and one left halfway goes on", async () => {
  const redo = [{ actionId: "dropped", party: ["hero"], title: "dropped" }];
  const name = await firstVersion({
    characters: [{ ...newRow(hero(), 0), redo, revision: "done", owed: ["halfway"] }],
    journal: [
      entry("done", 1),
      entry("halfway", 2, { unfinished: true }),
      entry("dropped", 3, { unfinished: true, undone: true }),
    ],
  });
  const database = new Database({ name });
  const snapshot = await database.load(ALL, EMPTY_SNAPSHOT);
  const halfway = { ...text("halfway", 2), action, unfinished: true, undo: { ...undo("halfway"), actors: ["hero"] } };
  expect(await database.journalOf("hero")).toEqual([
    { ...text("dropped", 3), unfinished: true, undone: true },
    halfway,
    text("done", 1),
  ]);
  expect([owedEntries(snapshot, "hero"), snapshot.characters.get("hero").redo]).toEqual([[halfway], undefined]);
  // As an unsaved reroll would.
  expect(() => act(snapshot, stepNumber, { gauge: "rations", by: 1 }, { id: "done" })).toThrow("stands as it is");
});

test("damaged and newer rows come through untouched", async () => {
  const rows = {
    characters: [
      { id: "broken", character: { notes: "x".repeat(900) }, redo: 7 },
      { ...newRow(hero(), 0), rowVersion: 99 },
    ],
    journal: [{ id: "torn", lines: 3 }],
    packs: [{ id: "torn" }],
  };
  const name = await firstVersion(rows);
  await new Database({ name }).open();
  for (const table of Object.keys(rows)) expect(await rawRows(name, table)).toEqual(rows[table]);
});

test("a command that landed before the upgrade does not count again", async () => {
  const name = await firstVersion({ meta: [{ id: "receipts", ids: ["landed"] }] });
  const make = (id) => ({ id, scope: {}, apply: () => ({ characters: [newRow(hero({ id }), 0)] }) });
  const { snapshot } = await new Database({ name }).commit([make("landed"), make("lost")], EMPTY_SNAPSHOT);
  expect([...snapshot.characters.keys()]).toEqual(["lost"]);
});

test("an old desk is upgraded on opening, with the packs at hand, and is kept if that fails", async () => {
  const old = { ...FRESH_DESK, desk: { rounds: 3 } };
  const name = await firstVersion({ meta: [old], packs: [{ id: "torn" }] });
  const opening = (load) => new Database({ name, deskUpgrade: { load, isOld: (desk) => "rounds" in desk } }).open();
  const offline = () => Promise.reject(new Error("Offline"));
  await expect(opening(offline)).rejects.toThrow("Offline");
  await opening(async () => () => read(Desk, { round: "many" }));
  expect(await rawRows(name, "meta")).toContainEqual(old);
  await opening(async () => (desk, snapshot) => read(Desk, { round: desk.rounds + snapshot.unreadablePacks.size }));
  await opening(offline);
  expect((await new Database({ name }).load(ALL, EMPTY_SNAPSHOT)).desk.desk.round).toBe(4);
});
