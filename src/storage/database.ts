import { LedgerEntry, REFEREE } from "@quantum-sheet/rules/model";
import Dexie, { type Collection, type Table } from "dexie";
import * as v from "valibot";
import { DATABASE_NAME } from "./raw.ts";
import {
  entryId,
  JournalEntry,
  PartyCopy,
  Preferences,
  readDeskRow,
  readPackRow,
  readRow,
  type StoredPack,
  type Unreadable,
  unreadable,
} from "./records.ts";
import { type Command, type Scope, type Snapshot, type Writes, withEntries, withWrites } from "./snapshot.ts";

const DATABASE_VERSION = 1;
const RECENT_ENTRIES = 8;
const RECEIPTS_KEPT = 500;

const Keyed = v.object({ id: v.string() });
const Receipts = v.fallback(v.object({ ids: v.array(v.string()) }), { ids: [] });
const AnyRow = v.fallback(v.looseObject({}), {});

type Rows = Table<unknown, string>;

function valid<T>(schema: v.GenericSchema<unknown, T>, rows: unknown[]): T[] {
  return rows.flatMap((row) => {
    const parsed = v.safeParse(schema, row);
    return parsed.success ? [parsed.output] : [];
  });
}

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
function unchanged<T>(raw: { id: string }, known: ReadonlyMap<string, T>): T | undefined {
  const row = known.get(raw.id);
  return row && JSON.stringify(row) === JSON.stringify(raw) ? row : undefined;
}

export interface Committed {
  snapshot: Snapshot;
  /** What each refused command threw, by its id. The others are stored. */
  refusals: Map<string, unknown>;
}

export class Database {
  private readonly dexie: Dexie;
  private readonly characters: Rows;
  private readonly journal: Rows;
  private readonly ledger: Rows;
  private readonly packs: Rows;
  private readonly meta: Rows;

  /** `onSuperseded` is called when a later release, in another window, upgrades the database. */
  constructor(onSuperseded: () => void, name = DATABASE_NAME) {
    this.dexie = new Dexie(name, { chromeTransactionDurability: "strict", cache: "disabled" });
    this.dexie
      .version(DATABASE_VERSION)
      .stores({ characters: "id", journal: "id, [characterId+seq]", ledger: "id", packs: "id", meta: "id" });
    this.dexie.on("versionchange", ({ newVersion }) => {
      if (newVersion !== null) onSuperseded();
    });
    this.characters = this.dexie.table("characters");
    this.journal = this.dexie.table("journal");
    this.ledger = this.dexie.table("ledger");
    this.packs = this.dexie.table("packs");
    this.meta = this.dexie.table("meta");
  }

  /** Opens on a new connection, since iOS can drop one without a word. Says whether a later release owns the data. */
  async open(): Promise<{ newer: boolean }> {
    if (this.dexie.isOpen()) this.dexie.close({ disableAutoOpen: false });
    await this.dexie.open();
    // Dexie counts in tenths, and opens a later database without complaint.
    return { newer: Math.floor(this.dexie.backendDB().version / 10) > DATABASE_VERSION };
  }

  private entriesOf(characterId: string): Collection<unknown, string> {
    return this.journal.where("[characterId+seq]").between([characterId, Dexie.minKey], [characterId, Dexie.maxKey]);
  }

  private async recentOf(characterId: string, actionId?: string): Promise<JournalEntry[]> {
    const stands = (row: unknown): boolean => v.parse(AnyRow, row).undone !== true;
    const newest = (): Collection<unknown, string> => this.entriesOf(characterId).reverse();
    const [latest, asked] = await Promise.all([
      newest().limit(RECENT_ENTRIES).toArray(),
      actionId && this.journal.get(entryId(actionId, characterId)),
    ]);
    let standing = latest.filter(stands);
    // A filter costs a trip to the database for each row, so it is kept for after a run of undos.
    if (latest.length === RECENT_ENTRIES && standing.length < RECENT_ENTRIES / 2)
      standing = await newest().filter(stands).limit(RECENT_ENTRIES).toArray();
    return withEntries([], valid(JournalEntry, [...standing, asked]));
  }

  private async read(scope: Scope, onto: Snapshot): Promise<Snapshot> {
    const ids = [...(scope.characters ?? [])];
    const [rows, recents, ledger, packRows, preferences, desk, partyCopy] = await Promise.all([
      scope.roster ? this.characters.toArray() : this.characters.bulkGet(ids),
      Promise.all(ids.map((id) => this.recentOf(id, scope.actionId))),
      scope.characters || scope.roster ? this.ledger.toArray() : undefined,
      scope.packs ? this.packs.toArray() : undefined,
      this.meta.get("preferences"),
      ids.includes(REFEREE) ? this.meta.get(REFEREE).then(readDeskRow) : onto.desk,
      scope.party ? this.meta.get("party").then((row) => valid(PartyCopy, [row])[0]) : onto.partyCopy,
    ]);

    const others = <T>(known: ReadonlyMap<string, T>): Map<string, T> =>
      new Map(scope.roster ? [] : [...known].filter(([id]) => !ids.includes(id)));
    const [characters, damaged] = [others(onto.characters), others(onto.unreadable)];
    sortRows(rows, (raw) => unchanged(raw, onto.characters) ?? readRow(raw), characters, damaged);
    // An unfinished action may lie far back in the journal.
    for (const [index, id] of ids.entries()) {
      const owed = (id === REFEREE ? desk : characters.get(id))?.owed?.map((actionId) => entryId(actionId, id)) ?? [];
      if (owed.length > 0)
        recents[index] = withEntries(recents[index] ?? [], valid(JournalEntry, await this.journal.bulkGet(owed)));
    }
    const snapshot: Snapshot = {
      ...onto,
      characters,
      desk,
      partyCopy,
      unreadable: damaged,
      recent: new Map([...onto.recent, ...ids.map((id, index) => [id, recents[index] ?? []] as const)]),
      ledger: ledger ? valid(LedgerEntry, ledger) : onto.ledger,
      preferences: v.parse(Preferences, v.parse(AnyRow, preferences)),
    };
    if (!packRows) return snapshot;
    const [packs, unreadablePacks] = [new Map<string, StoredPack>(), new Map<string, Unreadable>()];
    sortRows(packRows, readPackRow, packs, unreadablePacks);
    return { ...snapshot, packs, unreadablePacks };
  }

  private async write(writes: Writes): Promise<void> {
    const { erased = [], preferences } = writes;
    for (const id of erased) await Promise.all([this.characters.delete(id), this.entriesOf(id).delete()]);
    await Promise.all([
      this.characters.bulkPut(writes.characters ?? []),
      writes.partyCopy && this.meta.put({ ...writes.partyCopy, id: "party" }),
      writes.desk && this.meta.put(writes.desk),
      this.journal.bulkPut(writes.journal ?? []),
      writes.erasedEntries && this.journal.bulkDelete(writes.erasedEntries),
      this.ledger.bulkPut(writes.ledger ?? []),
      this.packs.bulkPut(writes.packs ?? []),
    ]);
    if (preferences) {
      const stored = v.parse(AnyRow, await this.meta.get("preferences"));
      await this.meta.put({ ...stored, ...preferences, id: "preferences" });
    }
  }

  /** `onto` with the records in `scope` read afresh. */
  load(scope: Scope, onto: Snapshot): Promise<Snapshot> {
    return this.dexie.transaction("r", this.dexie.tables, () => this.read(scope, onto));
  }

  /**
   * Applies each command to the records as they are stored, all in one transaction.
   * A write can report failure after it has landed, so receipts keep a retry from counting twice.
   */
  commit(commands: readonly Command[], onto: Snapshot): Promise<Committed> {
    return this.dexie.transaction("rw", this.dexie.tables, async () => {
      const receipts = this.meta.get("receipts");
      let ids: string[] | undefined;
      const refusals = new Map<string, unknown>();
      let snapshot = onto;
      for (const command of commands) {
        snapshot = await this.read(command.scope, snapshot);
        ids ??= v.parse(Receipts, await receipts).ids;
        if (ids.includes(command.id)) continue;
        let writes: Writes;
        try {
          writes = command.apply(snapshot);
        } catch (refusal) {
          refusals.set(command.id, refusal);
          continue;
        }
        await this.write(writes);
        snapshot = withWrites(snapshot, writes);
        ids.push(command.id);
      }
      if (ids) await this.meta.put({ id: "receipts", ids: ids.slice(-Math.max(RECEIPTS_KEPT, commands.length)) });
      return { snapshot, refusals };
    });
  }

  /** Newest first. */
  async journalOf(characterId: string, limit = Number.POSITIVE_INFINITY): Promise<JournalEntry[]> {
    const entries = this.entriesOf(characterId);
    const whole = limit === Number.POSITIVE_INFINITY;
    return valid(
      JournalEntry,
      whole ? (await entries.toArray()).reverse() : await entries.reverse().limit(limit).toArray(),
    );
  }
}
