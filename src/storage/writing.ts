import * as v from "valibot";
import { splitRow, textIds } from "./long-texts.ts";
import type { Known } from "./reading.ts";
import type { Command, Writes } from "./snapshot.ts";
import { AnyRow, entriesOf, type Rows, type Tables } from "./tables.ts";

function put(table: Rows, rows: readonly unknown[] = []): Promise<unknown> | undefined {
  return rows.length > 0 ? table.bulkPut(rows) : undefined;
}

const ROWS_AT_ONCE = 500;

/** The screen is drawn between the parts. They are all in the caller's transaction. */
async function putInParts(table: Rows, rows: readonly unknown[], onProgress: (share: number) => void): Promise<void> {
  for (let done = 0; done < rows.length; done += ROWS_AT_ONCE) {
    onProgress(done / rows.length);
    await table.bulkPut(rows.slice(done, done + ROWS_AT_ONCE));
  }
  onProgress(1);
}

function remove(table: Rows, ids: string[] = []): Promise<unknown> | undefined {
  return ids.length > 0 ? table.bulkDelete(ids) : undefined;
}

/** Stores one command's writes, and keeps `known` true of the snapshot that has them laid over it. */
export async function write(
  tables: Tables,
  writes: Writes,
  known: Known,
  onProgress?: Command["onProgress"],
): Promise<void> {
  const { erased = [], characters = [], journal = [], preferences, membership, desk } = writes;
  for (const id of erased) await Promise.all([tables.characters.delete(id), entriesOf(tables, id).delete()]);
  const splits = characters.map((row) => splitRow(row, known.texts));
  const texts = splits.flatMap((split) => split.put);
  const dropped = [...erased.flatMap(textIds), ...splits.flatMap((split) => split.dropped)];
  for (const id of dropped) known.texts.delete(id);
  for (const { id, text } of texts) known.texts.set(id, text);
  // Once entries are taken back, older ones that are not in memory come within reach of Undo.
  if (writes.erasedEntries || journal.some(({ undone }) => undone))
    for (const part of known.parts) if (part.startsWith("journal/")) known.parts.delete(part);

  const rows = splits.map(({ row }) => row);
  await Promise.all([
    put(tables.characters, rows),
    remove(tables.texts, dropped),
    put(tables.texts, texts),
    onProgress ? putInParts(tables.journal, journal, onProgress) : put(tables.journal, journal),
    remove(tables.journal, writes.erasedEntries),
    remove(tables.ledger, writes.erasedMoves),
    put(tables.ledger, writes.ledger),
    remove(tables.records, writes.forgotten),
    put(tables.records, writes.records),
    put(tables.played, writes.played),
    put(tables.packs, writes.packs),
    membership && tables.meta.put({ id: "party", membership }),
    desk && tables.meta.put(desk),
  ]);
  if (preferences) {
    const stored = v.parse(AnyRow, await tables.meta.get("preferences"));
    await tables.meta.put({ ...stored, ...preferences, id: "preferences" });
  }
}
