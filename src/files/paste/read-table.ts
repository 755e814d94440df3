import { FileError, LIMITS, read } from "@quantum-sheet/rules/base";
import { type Library, type Pack, Table } from "@quantum-sheet/rules/model";
import { fromFoundry } from "./foundry.ts";
import type { Grid } from "./grid.ts";
import { type PastedRows, readRows } from "./read-rows.ts";
import { tableFrom } from "./table-from.ts";

export interface PastedTable extends PastedRows {
  /** The table and the entries that its rows make. Missing while there are problems. */
  pack?: Pack;
}

/** What a new table stands in for. */
export function blankTable(id: string, name: string, gives?: Table["gives"]): Table {
  return read(Table, { id, gives, name: name.trim().slice(0, LIMITS.name) || "New table", dice: "2D" });
}

/** Reads a grid as a replacement for `old`. */
export function readTable(grid: Grid, old: Table, library: Library, dice?: string): PastedTable {
  const found = readRows(grid, old.dice, dice);
  if (found.problems.length > 0) return found;
  const fresh = found.rows.filter(({ saved }) => !saved);
  const { pack, problems } = tableFrom(fresh, found.dice, old, library);
  const [table] = pack?.tables ?? [];
  if (!pack || !table) return { ...found, problems };
  const rows = found.rows.flatMap((row) =>
    row.saved ? { ...row.saved, from: row.from, to: row.to } : (table.rows[fresh.indexOf(row)] ?? []),
  );
  return { ...found, problems, pack: { ...pack, tables: [{ ...table, rows }] } };
}

/** What was pasted or opened, as text for the grid. Foundry's tables bring their own name. */
export function asText(given: string): { text: string; name?: string } {
  if (!/^\s*\{\s*"/.test(given)) return { text: given };
  const table = fromFoundry(given);
  if (table) return table;
  throw new FileError(
    "This is JSON, and not a whole RollTable from Foundry. A pack or a character goes through Import.",
  );
}
