import { LIMITS, type Line, RuleError, read } from "@quantum-sheet/rules/base";
import type { World } from "@quantum-sheet/rules/engine";
import { Character, Desk, Item, REFEREE } from "@quantum-sheet/rules/model";
import { changesBetween } from "@quantum-sheet/rules/sheet";
import type { Patch } from "immer";
import * as v from "valibot";
import { ROW_VERSION, type StoredCharacter, type StoredDesk } from "./records.ts";
import { type Snapshot, type Writes, writableRow } from "./snapshot.ts";

/** A record that actions change, and that has a journal: a character, or the Referee's desk. */
export type ActorRow = StoredCharacter | StoredDesk;

export function writableActor(snapshot: Snapshot, id: string): ActorRow {
  if (id !== REFEREE) return writableRow(snapshot, id);
  if (snapshot.desk.rowVersion > ROW_VERSION)
    throw new RuleError("A newer version of Quantum Sheet saved this. Update the app to make changes.");
  return snapshot.desk;
}

export function contentsOf(row: ActorRow): Character | Desk {
  return "desk" in row ? row.desk : row.character;
}

const ItemList = v.looseObject({ items: v.pipe(v.array(v.unknown()), v.maxLength(LIMITS.list)) });

/** Items that an action left alone are valid already. They stay the very same objects, so their rows are not redrawn. */
function validAfter(before: Character, contents: unknown): Character {
  if (contents === before) return before;
  if (!v.is(ItemList, contents)) return read(Character, contents);
  const kept = new Map<unknown, Item>(before.items.map((item) => [item, item]));
  const character = read(Character, { ...contents, items: [] });
  return { ...character, items: contents.items.map((item) => kept.get(item) ?? read(Item, item)) };
}

/** Validates, so that nothing is stored that could not be read back. */
export function withContents(row: ActorRow, contents: unknown): ActorRow {
  return "desk" in row
    ? { ...row, desk: read(Desk, contents) }
    : { ...row, character: validAfter(row.character, contents) };
}

export function worldOf(rows: readonly ActorRow[]): Omit<World, "ledger"> {
  const { characters = [], desk } = writesOf(rows);
  return { characters: Object.fromEntries(characters.map(({ id, character }) => [id, character])), desk: desk?.desk };
}

export function asIn(world: World, row: ActorRow): ActorRow {
  return withContents(row, "desk" in row ? world.desk : world.characters[row.id]);
}

export function patchesFor(row: ActorRow, patches: readonly Patch[]): Patch[] {
  const prefix = "desk" in row ? ["desk"] : ["characters", row.id];
  return patches
    .filter(({ path }) => prefix.every((step, index) => path[index] === step))
    .map((patch) => ({ ...patch, path: patch.path.slice(prefix.length) }));
}

export function linesBetween(before: ActorRow, after: ActorRow): Line[] {
  return "character" in before && "character" in after ? changesBetween(before.character, after.character) : [];
}

export function writesOf(rows: readonly ActorRow[]): Writes {
  return { characters: rows.flatMap((row) => ("desk" in row ? [] : [row])), desk: rows.find((row) => "desk" in row) };
}
