import type { Desk } from "@quantum-sheet/rules/model";
import Dexie, { type Collection } from "dexie";
import { Played } from "../sync/membership.ts";
import { DATABASE_NAME, DATABASE_VERSION, versionOf } from "./raw.ts";
import { type Reader, readerOf } from "./reader.ts";
import { type Known, knownOf, loadScope, oldDeskIn, readScope, stillKnown } from "./reading.ts";
import { JournalEntry } from "./records.ts";
import { type Command, EMPTY_SNAPSHOT, type Scope, type Snapshot, type Writes, withWrites } from "./snapshot.ts";
import {
  entriesOf,
  type JournalIndex,
  lastWriteIn,
  nextWrite,
  STORES,
  type Tables,
  tablesOf,
  valid,
} from "./tables.ts";
import { toVersion2 } from "./upgrade.ts";
import { inOneWrite, type Writer } from "./writer.ts";
import { write } from "./writing.ts";

const RECEIPTS_KEPT = 500;
/** Old receipts are cleared once in this many commands. */
const RECEIPTS_CLEARED = 100;

/** Brings an older desk up to date. Its code is loaded on demand, which a change of version cannot wait for. */
export interface DeskUpgrade {
  isOld(desk: unknown): boolean;
  /** The snapshot has the phone's packs. A desk that makes the function throw is left as it is. */
  load(): Promise<(desk: unknown, snapshot: Snapshot) => Desk>;
}

export interface Committed {
  snapshot: Snapshot;
  /** What each refused command threw, by its id. The others are stored. */
  refusals: Map<string, unknown>;
}

export class Database {
  private readonly dexie: Dexie;
  private readonly tables: Tables;
  private readonly deskUpgrade?: DeskUpgrade;

  constructor({ name = DATABASE_NAME, deskUpgrade }: { name?: string; deskUpgrade?: DeskUpgrade } = {}) {
    this.dexie = new Dexie(name, { cache: "disabled" });
    this.dexie
      .version(DATABASE_VERSION)
      .stores(STORES)
      .upgrade((transaction) => toVersion2(tablesOf(transaction)));
    this.tables = tablesOf(this.dexie);
    this.deskUpgrade = deskUpgrade;
  }

  /** Calls `listener` when a later release, in another window, upgrades the database. */
  onSuperseded(listener: () => void): void {
    this.dexie.on("versionchange", ({ newVersion }) => {
      if (newVersion !== null) listener();
    });
  }

  /** Opens on a new connection, since iOS can drop one without a word. Says whether a later release owns the data. */
  async open(): Promise<{ newer: boolean }> {
    if (this.dexie.isOpen()) this.dexie.close({ disableAutoOpen: false });
    await this.dexie.open();
    // Dexie opens a later database without complaint.
    const newer = versionOf(this.dexie.backendDB()) > DATABASE_VERSION;
    if (!newer && this.deskUpgrade) await this.upgradeDesk(this.deskUpgrade);
    return { newer };
  }

  private async upgradeDesk({ isOld, load }: DeskUpgrade): Promise<void> {
    if (!(await this.reading((reader) => oldDeskIn(reader, isOld)))) return;
    const upgraded = await load();
    const snapshot = await this.load({ packs: true }, EMPTY_SNAPSHOT);
    await this.writing(async (writer) => {
      // Another window may have got there first.
      const [row, lastWrite] = await Promise.all([oldDeskIn(writer, isOld), lastWriteIn(writer)]);
      if (!row) return;
      try {
        row.desk = upgraded(row.desk, snapshot);
      } catch {
        return;
      }
      writer.put("meta", [row, nextWrite(lastWrite, 0, false)]);
    });
  }

  private reading<T>(work: (reader: Reader) => Promise<T>): Promise<T> {
    return this.dexie.transaction("r", this.dexie.tables, ({ idbtrans }) => work(readerOf(idbtrans)));
  }

  private async writing<T>(work: (writer: Writer) => Promise<T>): Promise<T> {
    // Dexie lets the connection go when the page is put aside.
    if (!this.dexie.isOpen()) await this.dexie.open();
    return inOneWrite(this.dexie.backendDB(), work);
  }

  load(scope: Scope, onto: Snapshot): Promise<Snapshot> {
    return this.reading((reader) => loadScope(reader, scope, onto));
  }

  /**
   * Applies each command to the records as they are stored, all in one transaction. If nobody else has written since
   * `onto` was read, it is not read again. A write can report failure after it has landed, so receipts keep a retry
   * from counting twice.
   */
  async commit(commands: readonly Command[], onto: Snapshot): Promise<Committed> {
    const { known, ...committed } = await this.writing(async (writer) => {
      const [lastWrite, ...receipts] = await Promise.all([
        lastWriteIn(writer),
        ...commands.map(({ id }) => writer.get("receipts", id)),
      ]);
      const known = stillKnown(knownOf.get(onto), lastWrite);
      const refusals = new Map<string, unknown>();
      const applied = new Map<string, Writes>();
      let snapshot = onto;
      for (const [index, command] of commands.entries()) {
        snapshot = await readScope(writer, command.scope, snapshot, known);
        if (receipts[index] || applied.has(command.id)) continue;
        let writes: Writes;
        try {
          writes = command.apply(snapshot);
        } catch (refusal) {
          refusals.set(command.id, refusal);
          continue;
        }
        await write(writer, writes, known, command.onProgress);
        snapshot = withWrites(snapshot, writes);
        applied.set(command.id, writes);
      }
      if (applied.size > 0) await this.sign(writer, applied, known);
      return { snapshot, refusals, known };
    });
    knownOf.set(committed.snapshot, known);
    return committed;
  }

  /** Leaves a receipt for each command, and word for other windows that what they have read is out of date. */
  private async sign(writer: Writer, applied: ReadonlyMap<string, Writes>, known: Known): Promise<void> {
    const before = known.lastWrite.count;
    const toLedger = [...applied.values()].some(({ ledger, erasedMoves }) => ledger?.length || erasedMoves?.length);
    known.lastWrite = nextWrite(known.lastWrite, applied.size, toLedger);
    const { count } = known.lastWrite;
    const due = Math.floor(count / RECEIPTS_CLEARED) > Math.floor(before / RECEIPTS_CLEARED);
    writer.put("meta", [known.lastWrite]);
    writer.put(
      "receipts",
      [...applied.keys()].map((id) => ({ id, count })),
    );
    if (due) await writer.removeRange("receipts", "count", IDBKeyRange.upperBound(before - RECEIPTS_KEPT, true));
  }

  async everyPlayed(): Promise<Played[]> {
    return valid(Played, await this.tables.played.toArray());
  }

  /** Unchecked, since checking thousands of entries costs more than reading them. */
  rawJournalOf(characterId: string, by?: JournalIndex): Promise<unknown[]> {
    return entriesOf(this.tables, characterId, by).toArray();
  }

  /** The newest `span` places of the entries whose `seq` is below `before`, unchecked. The next is below `from`. */
  async rawJournalPage(characterId: string, before: number, span: number): Promise<{ rows: unknown[]; from: number }> {
    const since = (from: number): Collection<unknown, string> =>
      this.tables.journal.where("[characterId+seq]").between([characterId, from], [characterId, before]);
    // A range is read in one request, where counting rows backwards takes one for each.
    const newest = await since(Number.NEGATIVE_INFINITY).lastKey();
    if (!Array.isArray(newest)) return { rows: [], from: Number.NEGATIVE_INFINITY };
    const from = Number(newest[1]) - span;
    return { from, rows: await since(from).toArray() };
  }

  /** Newest first. */
  async journalOf(characterId: string, limit = Number.POSITIVE_INFINITY): Promise<JournalEntry[]> {
    const entries = entriesOf(this.tables, characterId);
    const whole = limit === Number.POSITIVE_INFINITY;
    return valid(
      JournalEntry,
      whole ? (await entries.toArray()).reverse() : await entries.reverse().limit(limit).toArray(),
    );
  }
}
