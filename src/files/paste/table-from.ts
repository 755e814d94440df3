import { LIMITS } from "@quantum-sheet/rules/base";
import { definePack, type Library, type Pack, type Table } from "@quantum-sheet/rules/model";
import { namesFor } from "./names.ts";
import { type RowText, rowFrom } from "./row-from.ts";

export type { RowText };

export interface MadeTable {
  /** The table and the entries that its rows make. Missing while there are problems. */
  pack?: Pack;
  problems: string[];
}

/**
 * Makes rows of words into a table that plays, to stand in for `old`, which may be a blank one.
 * Ids follow from the words, so pasting the same rows again writes over the same entries.
 */
export function tableFrom(rows: readonly RowText[], dice: string, old: Table, library: Library): MadeTable {
  const names = namesFor(library, old);
  const readings = rows.map((row) => ({ ...row, ...rowFrom(row, old, library, names) }));
  const problems = readings.flatMap(({ problem }) => problem ?? []);
  if (problems.length > 0) return { problems };
  const made = readings.map(({ from, to, name, text, outcomes, craft }) => ({
    from,
    to,
    text,
    outcomes,
    craft,
    name: name.trim().slice(0, LIMITS.name),
  }));
  const table = { id: old.id, name: old.name, gives: old.gives, relics: old.relics, dice, rows: made };
  const parts = readings.flatMap(({ part }) => part ?? []);
  return { problems, pack: definePack({ id: "pasted", name: "Pasted", tables: [table] }, ...parts) };
}
