import type { Part } from "../../../../model/pack.ts";
import type { TableInput } from "../../../../model/table.ts";
import { RUINS } from "../../../shorthand/eras.ts";
import { table, tableOf } from "../../../shorthand/rows.ts";
import { stock, type Ware } from "./wares.ts";

export function relic(id: string, name: string, price: number, text: string, more: Partial<Ware> = {}): Ware {
  return {
    id: `relic-${id}`,
    name,
    price,
    text,
    group: "relic",
    presets: RUINS,
    ...more,
    tags: ["relic", ...(more.tags ?? [])],
  };
}

/** Relics and their table, one to each result in order. On 2D, the dearest belong at the two ends. */
export function relicsOn(head: Omit<TableInput, "rows">, relics: Ware[]): Part {
  return { ...stock(relics), tables: [tableOf(head, "item", relics)] };
}

export const RELIC_TYPES: Part = {
  tables: [
    table({ id: "relics", name: "General relic type", dice: "2D" }, [
      [[2, 3], "Armor", "Still on its hook, behind a door that sticks.", [{ kind: "table", ref: "relic-armor" }]],
      [[4, 5], "Medicine", "A white box with its seal unbroken.", [{ kind: "table", ref: "relic-medicines" }]],
      [[6, 7], "Consumable", "The back of a shelf that others missed.", [{ kind: "table", ref: "relic-consumables" }]],
      [[8, 9], "Common gizmo", "Every home had one, once.", [{ kind: "table", ref: "relic-common-gizmos" }]],
      [10, "Weapon", "Wrapped in oilcloth under a loose board.", [{ kind: "table", ref: "relic-weapons" }]],
      [[11, 12], "Rare gizmo", "Somebody thought it worth a safe.", [{ kind: "table", ref: "relic-rare-gizmos" }]],
    ]),
  ],
};
