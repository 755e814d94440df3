import * as v from "valibot";
import { splitRow, textIds } from "./long-texts.ts";
import { settled } from "./raw.ts";
import { IN_ORDER, journalRange } from "./reader.ts";
import type { Known } from "./reading.ts";
import type { Command, Writes } from "./snapshot.ts";
import { AnyRow } from "./tables.ts";
import type { Writer } from "./writer.ts";

const ROWS_AT_ONCE = 500;

/** The screen is drawn between the parts. They are all in the caller's transaction. */
async function putInParts(
  writer: Writer,
  rows: readonly unknown[],
  onProgress: (share: number) => void,
): Promise<void> {
  for (let done = 0; done < rows.length; done += ROWS_AT_ONCE) {
    onProgress(done / rows.length);
    const last = writer.put("journal", rows.slice(done, done + ROWS_AT_ONCE));
    if (last) await settled(last);
  }
  onProgress(1);
}

/** Stores one command's writes, and keeps `known` true of the snapshot that has them laid over it. */
export async function write(
  writer: Writer,
  writes: Writes,
  known: Known,
  onProgress?: Command["onProgress"],
): Promise<void> {
  const { erased = [], characters = [], journal = [], preferences, membership, desk } = writes;
  const { put, remove } = writer;
  remove("characters", erased);
  for (const id of erased) await writer.removeRange("journal", IN_ORDER, journalRange(id));
  const splits = characters.map((row) => splitRow(row, known.texts));
  const texts = splits.flatMap((split) => split.put);
  const dropped = [...erased.flatMap(textIds), ...splits.flatMap((split) => split.dropped)];
  for (const id of dropped) known.texts.delete(id);
  for (const { id, text } of texts) known.texts.set(id, text);
  // Once entries are taken back, older ones that are not in memory come within reach of Undo.
  if (writes.erasedEntries || journal.some(({ undone }) => undone))
    for (const part of known.parts) if (part.startsWith("journal/")) known.parts.delete(part);

  const rows = splits.map(({ row }) => row);
  put("characters", rows);
  remove("texts", dropped);
  put("texts", texts);
  if (onProgress) await putInParts(writer, journal, onProgress);
  else put("journal", journal);
  remove("journal", writes.erasedEntries);
  remove("ledger", writes.erasedMoves);
  put("ledger", writes.ledger);
  remove("records", writes.forgotten);
  put("records", writes.records);
  put("played", writes.played);
  put("packs", writes.packs);
  if (membership) put("meta", [{ id: "party", membership }]);
  if (desk) put("meta", [desk]);
  if (preferences) {
    const stored = v.parse(AnyRow, await writer.get("meta", "preferences"));
    put("meta", [{ ...stored, ...preferences, id: "preferences" }]);
  }
}
