import type { Gear, Table } from "@quantum-sheet/rules/model";
import Papa from "papaparse";
import { writeData } from "./app-data.ts";
import { guarded } from "./cells.ts";
import { HEADINGS } from "./headings.ts";

export type CsvCell = string | number | undefined;

/** No text in it becomes a formula or a date in a spreadsheet. */
export function csvOf(rows: CsvCell[][]): string {
  return Papa.unparse(
    rows.map((row) => row.map((cell) => (typeof cell === "string" ? guarded(cell) : cell))),
    { quotes: (cell: unknown) => typeof cell === "string" && /[;\t|]/.test(cell) },
  );
}

/** A spreadsheet would make a date of 2-3. */
export function rollCell(from: number, to: number): CsvCell {
  return from === to && from >= 0 ? from : `${from} to ${to}`;
}

export function tableCsv({ dice, rows }: Table): string {
  return csvOf([
    [`${HEADINGS.roll} ${dice.replaceAll(" ", "")}`, HEADINGS.name, HEADINGS.text, HEADINGS.data],
    ...rows.map(({ from, to, ...row }) => [rollCell(from, to), row.name, row.text, writeData(row)]),
  ]);
}

const GEAR_COLUMNS = [
  "name",
  "price",
  "slots",
  "damage",
  "range",
  "magazine",
  "ammo",
  "protection",
  "text",
  "data",
] as const;

export function gearCsv(items: readonly Gear[]): string {
  const rows = items.map(({ price, slots, protection, weapon, group: _group, pack: _pack, ...item }) => {
    const { damage, range, magazine, ammo, ...rest } = weapon ?? {};
    const data = { ...item, weapon: weapon && rest };
    const reach = range && `${range.effective}/${range.maximum} m`;
    return [item.name, price, slots, damage, reach, magazine, ammo, protection, item.text, writeData(data)];
  });
  return csvOf([GEAR_COLUMNS.map((heading) => HEADINGS[heading]), ...rows]);
}
