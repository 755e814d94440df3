import { definePack } from "@quantum-sheet/rules/model";
import { writeFile } from "@quantum-sheet/rules/sheet";
import { expect, test } from "vitest";
import { hero, library } from "../rules/testing.ts";
import { newRow, unreadable } from "../storage/records.ts";
import { EMPTY_SNAPSHOT, withWrites } from "../storage/snapshot.ts";
import { writeBackup } from "./backup.ts";
import { importWrites } from "./import.ts";
import { readIncoming } from "./incoming.ts";
import { previewOf, suggestedChoices } from "./preview.ts";

const pack = definePack({ id: "ours", name: "Ours", traits: [{ id: "tall", name: "Tall" }] });
const entry = {
  id: "e",
  characterId: "hero",
  seq: 1,
  at: 5,
  day: 1,
  title: "Hit for 3",
  lines: [{ text: "Endurance", value: "7 → 4" }],
};
const phone = withWrites(EMPTY_SNAPSHOT, {
  characters: [newRow(hero(), 0), { ...newRow(hero({ id: "gone", name: "Gone" }), 0), deletedAt: 9 }],
  packs: [{ id: "ours", on: false, addedAt: 0, pack }],
  ledger: [{ id: "s", session: 1, kind: "start", amount: 4, by: "Hero" }],
  preferences: { theme: "light" },
});
const backup = writeBackup(phone, new Map([["hero", [entry]]])).text;
const preview = (snapshot, text) => previewOf(snapshot, readIncoming(text, library), snapshot.recent);
function bringIn(snapshot, text, choices = {}) {
  const incoming = readIncoming(text, library);
  const importing = { snapshot, incoming, choices, library, journals: snapshot.recent, stamp: "new", now: 0 };
  return withWrites(snapshot, importWrites(importing));
}
const names = (snapshot) => [...snapshot.characters.values()].map((row) => row.character.name);

test("a backup restores characters, journals, packs, the group pool and settings", () => {
  const restored = bringIn(EMPTY_SNAPSHOT, backup, suggestedChoices(preview(EMPTY_SNAPSHOT, backup)));
  expect(writeBackup(restored, restored.recent).text).toBe(backup);
});

test("one bad character refuses the whole backup, and is named", () => {
  const broken = JSON.parse(backup);
  broken.characters[1].character.strain = 9;
  expect(() => readIncoming(JSON.stringify(broken), library)).toThrow('Character 2 in the backup: The field "strain"');
});

test("a clash lists what differs, down to fields that the sheet does not show", () => {
  const [clash] = preview(phone, writeFile(hero({ rations: 5, notes: "new", botches: 1 }))).clashes;
  expect(clash.differences).toMatchObject([
    { text: "Rations", value: "0 → 5" },
    { text: "Notes", value: "changed" },
    { text: "Only in the file: new" },
    { text: "They differ in: natural 2s on Knowledge, Rations, notes" },
  ]);
});

test("nothing is overwritten without the player's word", () => {
  expect(() => bringIn(phone, writeFile(hero({ rations: 5 })))).toThrow("Nothing was imported");
});

test("Keep both leaves the original where it was", () => {
  const both = bringIn(phone, writeFile(hero({ rations: 5 })), { hero: "both" });
  expect(names(both)).toEqual(["Hero", "Gone", "Hero (copy)"]);
  expect(both.characters.get("hero").character.rations).toBe(0);
});

test("a replaced pack is kept, switched off", () => {
  const replaced = bringIn(phone, writeFile({ ...pack, traits: [] }), {
    "pack/ours": "replace",
    "state/pack/ours": "take",
  });
  expect([...replaced.packs.values()].map(({ on, pack }) => [pack.name, on, pack.traits.length])).toEqual([
    ["Ours", true, 0],
    ["Ours (replaced)", false, 1],
  ]);
});

test("a file with the id of a damaged record is stored beside it", () => {
  const damaged = { ...EMPTY_SNAPSHOT, unreadable: new Map([["hero", unreadable("hero", {}, undefined)]]) };
  expect([...bringIn(damaged, writeFile(hero())).characters.keys()]).toEqual(["new-0"]);
});
