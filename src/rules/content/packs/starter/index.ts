import { definePack, type Pack } from "../../../model/pack.ts";
import type { PresetId } from "../../../model/settings.ts";
import { CHARACTER_PARTS } from "./character/index.ts";
import { REFEREE_PARTS } from "./referee/index.ts";
import { ROAD_PARTS } from "./road/index.ts";
import { SETTINGS } from "./settings/index.ts";
import { withSettings } from "./table-settings.ts";

const HEAD = {
  id: "starter",
  name: "Starter tables, written for this app",
  credit: "Written for Quantum Sheet, under its MIT licence. These are not the publisher's tables.",
};

const pack = definePack(
  HEAD,
  ...CHARACTER_PARTS,
  ...ROAD_PARTS,
  ...REFEREE_PARTS,
  ...Object.values(SETTINGS).flatMap(({ entries }) => entries),
);

/** Its goods name their material wherever a craft can make them. */
export const STARTER: Pack = {
  ...pack,
  items: pack.items.map((gear) => ({ ...gear, anyCraft: false })),
  tables: pack.tables.map(withSettings),
};

/** What a setting lays over the starter tables. */
export function settingPack(preset: PresetId): Pack {
  return definePack(HEAD, SETTINGS[preset].instead);
}
