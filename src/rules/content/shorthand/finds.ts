import type { TableInput } from "../../model/table.ts";
import { resultsOf } from "../../model/table.ts";
import { type RowText, table } from "./rows.ts";

/** A row that leads to another table. */
export function rollOn(result: RowText[0], ref: string, name: string, text = ""): RowText {
  return [result, name, text, [{ kind: "table", ref }]];
}

export function goods(result: RowText[0], ref: string, name: string): RowText {
  return [result, name, "", [{ kind: "item", ref }]];
}

/** One oddity to each result of the dice. */
export function trinkets(dice: string, oddities: string[]): TableInput {
  return table(
    { id: "trinkets", name: "Trinkets", dice },
    resultsOf(dice).map((result, index): RowText => [result, oddities[index] ?? ""]),
  );
}
