import type { TableInput } from "../../model/table.ts";
import { type Line, spread } from "./rows.ts";

export function goods(name: string, ref: string, amount?: string): Line {
  return [name, "", { kind: "item", ref, ...(amount && { amount }) }];
}

export function leadsTo(name: string, text: string, ref: string): Line {
  return [name, text, { kind: "table", ref }];
}

export function money(name: string, text: string, amount: string): Line {
  return [name, text, { kind: "gain", pool: "money", amount }];
}

export function trinkets(dice: string, oddities: string[]): TableInput {
  return spread(
    { id: "trinkets", name: "Trinkets", dice },
    oddities.map((name) => [name, ""]),
  );
}
