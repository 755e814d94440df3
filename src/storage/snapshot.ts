import { found, RuleError } from "@quantum-sheet/rules/base";
import { type LedgerEntry, REFEREE } from "@quantum-sheet/rules/model";
import * as v from "valibot";
import {
  entryId,
  FRESH_DESK,
  type JournalEntry,
  type Journalled,
  type PartyCopy,
  Preferences,
  ROW_VERSION,
  type StoredCharacter,
  type StoredDesk,
  type StoredPack,
  type Unreadable,
} from "./records.ts";

/** The stored records that have been read, held in memory. */
export interface Snapshot {
  characters: ReadonlyMap<string, StoredCharacter>;
  unreadable: ReadonlyMap<string, Unreadable>;
  /** Each character's latest journal entries, newest first. */
  recent: ReadonlyMap<string, readonly JournalEntry[]>;
  desk: StoredDesk;
  ledger: readonly LedgerEntry[];
  packs: ReadonlyMap<string, StoredPack>;
  unreadablePacks: ReadonlyMap<string, Unreadable>;
  preferences: Preferences;
  partyCopy?: PartyCopy;
}

export const EMPTY_SNAPSHOT: Snapshot = {
  characters: new Map(),
  unreadable: new Map(),
  recent: new Map(),
  desk: FRESH_DESK,
  ledger: [],
  packs: new Map(),
  unreadablePacks: new Map(),
  preferences: v.parse(Preferences, {}),
};

/** The records that must be as they are stored. */
export interface Scope {
  /** These come with their latest journal entries and the group pool. `REFEREE` stands for the desk. */
  characters?: readonly string[];
  /** Every character, without journals. */
  roster?: boolean;
  packs?: boolean;
  /** The party's shared document. */
  party?: boolean;
  /** An action whose journal entries are needed even if it is undone. */
  actionId?: string;
}

export interface Writes {
  characters?: StoredCharacter[];
  desk?: StoredDesk;
  journal?: JournalEntry[];
  /** The ids of journal entries that came to nothing. */
  erasedEntries?: string[];
  ledger?: LedgerEntry[];
  packs?: StoredPack[];
  preferences?: Partial<Preferences>;
  partyCopy?: PartyCopy;
  /** Characters to remove for good, with their journals. */
  erased?: string[];
}

/**
 * One change. `apply` is synchronous and touches nothing, so it runs the same inside a transaction and,
 * when storage fails, in memory. It throws to refuse.
 */
export interface Command {
  id: string;
  scope: Scope;
  apply(snapshot: Snapshot): Writes;
}

function updated<T extends { id: string }>(
  map: ReadonlyMap<string, T>,
  put: T[] = [],
  erased: string[] = [],
): ReadonlyMap<string, T> {
  if (put.length + erased.length === 0) return map;
  const next = new Map(map);
  for (const id of erased) next.delete(id);
  for (const record of put) next.set(record.id, record);
  return next;
}

export function withEntries(known: readonly JournalEntry[], written: readonly JournalEntry[]): JournalEntry[] {
  return [...new Map([...known, ...written].map((entry) => [entry.id, entry])).values()].sort((a, b) => b.seq - a.seq);
}

export function withWrites(snapshot: Snapshot, writes: Writes): Snapshot {
  const { journal = [], ledger = [], erasedEntries = [] } = writes;
  const recent = new Map(snapshot.recent);
  for (const id of writes.erased ?? []) recent.delete(id);
  for (const [id, entries] of erasedEntries.length > 0 ? recent : [])
    recent.set(
      id,
      entries.filter((entry) => !erasedEntries.includes(entry.id)),
    );
  for (const id of new Set(journal.map((entry) => entry.characterId))) {
    recent.set(
      id,
      withEntries(
        recent.get(id) ?? [],
        journal.filter((entry) => entry.characterId === id),
      ),
    );
  }
  return {
    ...snapshot,
    recent,
    partyCopy: writes.partyCopy ?? snapshot.partyCopy,
    desk: writes.desk ?? snapshot.desk,
    characters: updated(snapshot.characters, writes.characters, writes.erased),
    packs: updated(snapshot.packs, writes.packs),
    ledger:
      ledger.length > 0
        ? [...new Map([...snapshot.ledger, ...ledger].map((entry) => [entry.id, entry])).values()]
        : snapshot.ledger,
    preferences: writes.preferences ? { ...snapshot.preferences, ...writes.preferences } : snapshot.preferences,
  };
}

/** The entries of the pool in use: the party's if this phone is in one, or else its own. */
export function poolLedger({ ledger, preferences }: Pick<Snapshot, "ledger" | "preferences">): LedgerEntry[] {
  return ledger.filter((entry) => entry.party === preferences.party?.id);
}

/** The entry that Undo would take back. */
export function newestEntry(snapshot: Snapshot, characterId: string): JournalEntry | undefined {
  return snapshot.recent.get(characterId)?.find((entry) => !entry.undone);
}

export function rowOf(snapshot: Snapshot, id: string): Journalled | undefined {
  return id === REFEREE ? snapshot.desk : snapshot.characters.get(id);
}

export function entryOf(snapshot: Snapshot, actionId: string, characterId: string): JournalEntry | undefined {
  return snapshot.recent.get(characterId)?.find((entry) => entry.id === entryId(actionId, characterId));
}

/** The actions that wait for this character's player to finish them. */
export function owedEntries(snapshot: Snapshot, characterId: string): JournalEntry[] {
  return (rowOf(snapshot, characterId)?.owed ?? []).flatMap(
    (actionId) => entryOf(snapshot, actionId, characterId) ?? [],
  );
}

export interface Occasion {
  /** Unique to this write. */
  stamp: string;
  now: number;
}

export function writableRow(snapshot: Snapshot, id: string): StoredCharacter {
  const damaged = snapshot.unreadable.get(id);
  if (damaged) throw new RuleError(`${damaged.name} cannot be changed. ${damaged.reason}`);
  const row = found(snapshot.characters.get(id), "character");
  if (row.rowVersion > ROW_VERSION) {
    throw new RuleError(
      `A newer version of Quantum Sheet saved ${row.character.name}. Update the app to make changes.`,
    );
  }
  return row;
}
