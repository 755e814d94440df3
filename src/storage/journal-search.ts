import * as v from "valibot";
import { JournalEntry, JournalLine } from "./records.ts";
import { valid } from "./tables.ts";

/** A stored row and its words. Only the rows that are found are checked whole. */
export interface Findable {
  row: unknown;
  words: string;
}

const Worded = v.object({
  id: v.string(),
  seq: v.number(),
  title: v.string(),
  lines: v.optional(v.array(JournalLine)),
});

/** Newest first. Of two rows with one id, the later in `rows` stands. */
export function findable(rows: readonly unknown[]): Findable[] {
  const latest = new Map(rows.flatMap((row) => (v.is(Worded, row) ? [[row.id, row] as const] : [])));
  return [...latest.values()]
    .sort((a, b) => b.seq - a.seq)
    .map((row) => {
      const lines = row.lines?.map(({ text, value = "" }) => `${text} ${value}`) ?? [];
      return { row, words: [row.title, ...lines].join(" ").toLowerCase() };
    });
}

/** The entries that hold every word of the query, in any order and any letter case. */
export function search(all: readonly Findable[], query: string, limit: number): JournalEntry[] {
  const wanted = query.toLowerCase().split(/\s+/);
  const found: JournalEntry[] = [];
  for (const { row, words } of all) {
    if (found.length === limit) break;
    if (wanted.every((word) => words.includes(word))) found.push(...valid(JournalEntry, [row]));
  }
  return found;
}
