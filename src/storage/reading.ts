import { LedgerEntry, REFEREE } from "@quantum-sheet/rules/model";
import * as v from "valibot";
import { Membership, Played, speaksFor } from "../sync/membership.ts";
import { HeldRecord } from "../sync/record.ts";
import { type Texts, textIds, textsIn, wholeRow } from "./long-texts.ts";
import { RECENT_ENTRIES, type Reader } from "./reader.ts";
import {
  entryId,
  JournalEntry,
  Preferences,
  ROW_VERSION,
  readDeskRow,
  readPackRow,
  readRow,
  type StoredPack,
  type Unreadable,
  unreadable,
} from "./records.ts";
import { rowOf, type Scope, type Snapshot, withEntries, withWrites } from "./snapshot.ts";
import { AnyRow, type LastWrite, lastWriteIn, type TableName, valid } from "./tables.ts";

type Part = "ledger" | "packs" | "party" | "preferences" | `row/${string}` | `journal/${string}` | `played/${string}`;

/** Which parts of a snapshot are just as they were stored after `lastWrite`. */
export interface Known {
  lastWrite: LastWrite;
  parts: Set<Part>;
  /** The long texts of the known rows, as stored. */
  texts: Texts;
}

/** What is left of `known` now that the last write is this one. `doubting` keeps no more than the ledger. */
export function stillKnown(known: Known | undefined, lastWrite: LastWrite, doubting = false): Known {
  if (!doubting && known?.lastWrite.stamp === lastWrite.stamp)
    return { lastWrite, parts: new Set(known.parts), texts: new Map(known.texts) };
  const ledger = known?.parts.has("ledger") && known.lastWrite.ledger === lastWrite.ledger;
  return { lastWrite, parts: new Set(ledger ? ["ledger"] : []), texts: new Map() };
}

/** It goes with the snapshot, so a write whose outcome was never heard leaves nothing wrongly known. */
export const knownOf = new WeakMap<Snapshot, Known>();

function getEach(reader: Reader, table: TableName, ids: readonly string[]): Promise<unknown[]> {
  return Promise.all(ids.map((id) => reader.get(table, id)));
}

const Keyed = v.object({ id: v.string() });

/** Reads each row by itself, so that a damaged one hides no other. */
function sortRows<T>(
  rows: unknown[],
  read: (raw: { id: string }) => T,
  good: Map<string, T>,
  bad: Map<string, Unreadable>,
): void {
  for (const raw of rows) {
    if (!v.is(Keyed, raw)) continue;
    try {
      good.set(raw.id, read(raw));
    } catch (error) {
      bad.set(raw.id, unreadable(raw.id, raw, error));
    }
  }
}

/** The row in memory, if the stored one is the same. Comparing is far quicker than validating, and redraws nothing. */
function unchanged<T>(raw: unknown, row: T | undefined): T | undefined {
  return row && JSON.stringify(row) === JSON.stringify(raw) ? row : undefined;
}

/** What is worked out from a map, such as a library from the packs, holds while it is the very same one. */
function keptIfSame<T>(read: ReadonlyMap<string, T>, held: ReadonlyMap<string, T>): ReadonlyMap<string, T> {
  return read.size === held.size && [...read].every(([id, each]) => each === held.get(id)) ? held : read;
}

/** With no `ids`, all of them. */
async function readCharacters(
  reader: Reader,
  onto: Snapshot,
  known: Known,
  ids?: string[],
): Promise<Partial<Snapshot>> {
  const [rows, textRows] = await Promise.all(
    ids
      ? [getEach(reader, "characters", ids), getEach(reader, "texts", ids.flatMap(textIds))]
      : [reader.all("characters"), reader.all("texts")],
  );
  for (const [id, text] of textsIn(textRows)) known.texts.set(id, text);
  const others = <T>(all: ReadonlyMap<string, T>): Map<string, T> =>
    new Map(ids ? [...all].filter(([id]) => !ids.includes(id)) : []);
  const [characters, damaged] = [others(onto.characters), others(onto.unreadable)];
  const whole = rows.map((row) => wholeRow(row, known.texts));
  sortRows(whole, (raw) => unchanged(raw, onto.characters.get(raw.id)) ?? readRow(raw), characters, damaged);
  return { characters, unreadable: damaged };
}

async function readPacks(reader: Reader, onto: Snapshot): Promise<Partial<Snapshot>> {
  const [packs, unreadablePacks] = [new Map<string, StoredPack>(), new Map<string, Unreadable>()];
  const rows = await reader.all("packs");
  sortRows(rows, (raw) => unchanged(raw, onto.packs.get(raw.id)) ?? readPackRow(raw), packs, unreadablePacks);
  return { packs: keptIfSame(packs, onto.packs), unreadablePacks };
}

const PartyRow = v.object({ membership: Membership });

/** The phones hold the party's state between them, so a record that is damaged here is simply heard again. */
async function readParty(reader: Reader, onto: Snapshot): Promise<Partial<Snapshot>> {
  const row = v.parse(AnyRow, await reader.get("meta", "party"));
  const membership = unchanged(row.membership, onto.membership) ?? valid(PartyRow, [row])[0]?.membership;
  const held = (membership ? await reader.all("records") : []).flatMap(
    (raw) => (v.is(Keyed, raw) && unchanged(raw, onto.records.get(raw.id))) || valid(HeldRecord, [raw]),
  );
  return { membership, records: keptIfSame(new Map(held.map((each) => [each.id, each])), onto.records) };
}

function callsToHere({ membership, records }: Snapshot): string[] {
  const calls = [...records.values()].flatMap(({ record }) => record.calls);
  return calls.flatMap(({ id, writer }) => (membership && speaksFor(membership, writer) ? [id] : []));
}

async function readStanding(reader: Reader, id: string): Promise<JournalEntry[]> {
  return valid(JournalEntry, await reader.standing(id));
}

/** The latest of `held` that stand, and the entries of these actions, which may lie far back in the journal. */
async function withActions(reader: Reader, held: readonly JournalEntry[], ids: string[]): Promise<JournalEntry[]> {
  const standing = held.filter(({ undone }) => !undone).slice(0, RECENT_ENTRIES);
  const missing = ids.filter((id) => !held.some((entry) => entry.id === id));
  const fetched = missing.length > 0 ? valid(JournalEntry, await getEach(reader, "journal", missing)) : [];
  return withEntries(standing, [...held.filter(({ id }) => ids.includes(id)), ...fetched]);
}

/** `onto` with whatever is in `scope` and not `known` read afresh. What it reads becomes known. */
export async function readScope(reader: Reader, scope: Scope, onto: Snapshot, known: Known): Promise<Snapshot> {
  const lacks = (part: Part): boolean => !known.parts.has(part) && Boolean(known.parts.add(part));
  const actors = scope.characters ?? [];
  const rows = actors.filter((id) => id !== REFEREE && lacks(`row/${id}`));
  const reads: (Promise<Partial<Snapshot>> | false | undefined)[] = [
    (scope.roster || rows.length > 0) && readCharacters(reader, onto, known, scope.roster ? undefined : rows),
    actors.includes(REFEREE) &&
      lacks(`row/${REFEREE}`) &&
      reader.get("meta", REFEREE).then((row) => ({ desk: unchanged(row, onto.desk) ?? readDeskRow(row) })),
    (scope.characters || scope.roster) &&
      scope.pool !== false &&
      lacks("ledger") &&
      reader.all("ledger").then((entries) => ({ ledger: valid(LedgerEntry, entries) })),
    scope.packs && lacks("packs") && readPacks(reader, onto),
    lacks("party") && readParty(reader, onto),
    lacks("preferences") &&
      reader.get("meta", "preferences").then((row) => ({ preferences: v.parse(Preferences, v.parse(AnyRow, row)) })),
  ];
  const [parts, journals] = await Promise.all([
    Promise.all(reads),
    Promise.all(actors.map((id) => (lacks(`journal/${id}`) ? readStanding(reader, id) : onto.recent.get(id)))),
  ]);
  const snapshot = { ...onto };
  for (const part of parts) Object.assign(snapshot, part);
  const recent = new Map(onto.recent);
  for (const [index, id] of actors.entries()) {
    const actions = [...(rowOf(snapshot, id)?.owed ?? []), ...(scope.actionId ? [scope.actionId] : [])];
    const wanted = actions.map((actionId) => entryId(actionId, id));
    recent.set(id, await withActions(reader, journals[index] ?? [], wanted));
  }
  const answered = actors.flatMap((id) => recent.get(id)?.flatMap(({ undo }) => undo?.answers?.id ?? []) ?? []);
  const calls = [...(scope.played ?? []), ...answered, ...callsToHere(snapshot)].filter((id) => lacks(`played/${id}`));
  const played = calls.length > 0 ? valid(Played, await getEach(reader, "played", calls)) : [];
  return withWrites({ ...snapshot, recent }, { played });
}

/** `onto` with the records in `scope` read afresh. The ledger is read only if it has been written to. */
export async function loadScope(reader: Reader, scope: Scope, onto: Snapshot): Promise<Snapshot> {
  const known = stillKnown(knownOf.get(onto), await lastWriteIn(reader), true);
  const snapshot = await readScope(reader, scope, onto, known);
  knownOf.set(snapshot, known);
  return snapshot;
}

const DeskHolder = v.looseObject({ rowVersion: v.pipe(v.number(), v.maxValue(ROW_VERSION)), desk: v.unknown() });

export async function oldDeskIn(
  reader: Reader,
  isOld: (desk: unknown) => boolean,
): Promise<{ desk: unknown } | undefined> {
  return valid(DeskHolder, [await reader.get("meta", REFEREE)]).find(({ desk }) => isOld(desk));
}
