import * as v from "valibot";
import { fields, integer, list, name, prose } from "../base/fields.ts";
import { diceOf, Notation, readings, worth } from "../base/notation.ts";
import { named } from "./entries.ts";
import { Outcome } from "./outcome.ts";

export const Row = fields({ from: integer, to: integer, name, text: prose, outcomes: list(Outcome) });
export type Row = v.InferOutput<typeof Row>;
export type RowInput = v.InferInput<typeof Row>;

export const Table = fields({
  ...named,
  dice: Notation,
  /** What its rows stand for, so that a table pasted over it can make such entries. */
  gives: v.optional(v.picklist(["spells", "mutations", "items", "creatures"])),
  rows: list(Row),
});
export type Table = v.InferOutput<typeof Table>;
export type TableInput = v.InferInput<typeof Table>;

/** Every result that these dice can give, lowest first. */
export function resultsOf(notation: string): number[] {
  const dice = diceOf(notation);
  return readings(dice)
    .map((reading) => worth(dice, reading))
    .sort((a, b) => a - b);
}

/** A modified total past either end reads as that end's row. */
export function rowFor({ rows }: Pick<Table, "rows">, total: number): Row | undefined {
  const sorted = [...rows].sort((a, b) => a.from - b.from);
  return sorted.findLast((row) => row.from <= total) ?? sorted[0];
}

export function rowRange({ from, to }: Pick<Row, "from" | "to">): string {
  return from === to ? String(from) : `${from}–${to}`;
}
