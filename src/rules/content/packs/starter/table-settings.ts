import type { PresetId } from "../../../model/settings.ts";
import type { Table } from "../../../model/table.ts";
import { ROBOTICS, RUINS, SORCERY, STARS } from "../../shorthand/eras.ts";

/** The starter tables that only some settings use, by how their ids begin. */
const FAMILIES: [PresetId[], string[]][] = [
  [RUINS, ["relic", "mutations-", "monster-mutations", "contamination", "humanoids-"]],
  [ROBOTICS, ["robot-"]],
  [SORCERY, ["magic-", "potions", "spells", "mishaps", "treasure-"]],
  [STARS, ["ship-damage"]],
];

export function withSettings(table: Table): Table {
  const family = FAMILIES.find(([, starts]) => starts.some((start) => table.id.startsWith(start)));
  return family ? { presets: family[0], ...table } : table;
}
