import { LIMITS } from "@quantum-sheet/rules/base";
import { definePack, type Library, type Pack, type Table } from "@quantum-sheet/rules/model";
import { readRow, sameName } from "../pasted-table.ts";

export interface RowText {
  line: number;
  from: number;
  to: number;
  name: string;
  text: string;
}

export interface MadeTable {
  /** The table and the entries that its rows make. Missing while there are problems. */
  pack?: Pack;
  problems: string[];
}

/** Makes rows of words into a table that plays, to stand in for `old`, which may be a blank one. */
export function tableFrom(
  rows: readonly RowText[],
  dice: string,
  old: Table,
  library: Library,
  newId: () => string,
): MadeTable {
  const readings = rows.map((row) => readRow(old, row, library, newId()));
  const problems = readings.flatMap(({ problem }) => problem ?? []);
  if (problems.length > 0) return { problems };
  const made = rows.map(({ from, to, name, text }, index) => ({
    id: sameName(old.rows, name)?.id,
    craft: sameName(old.rows, name)?.craft,
    from,
    to,
    text,
    name: name.slice(0, LIMITS.name),
    outcomes: readings[index]?.outcomes,
  }));
  const table = { id: old.id, name: old.name, gives: old.gives, relics: old.relics, dice, rows: made };
  const parts = readings.flatMap(({ part }) => part ?? []);
  return { problems, pack: definePack({ id: "pasted", name: "Pasted", tables: [table] }, ...parts) };
}
