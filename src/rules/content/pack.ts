import * as v from "valibot";
import { PRESET_IDS } from "../character/settings.ts";
import { fields, key, list, name, prose } from "../format/fields.ts";
import { type Migration, migrate, read } from "../format/read.ts";
import { goods } from "../inventory/item.ts";
import { carriedLists } from "./entries.ts";
import { Table } from "./table.ts";
import { Creature, Recipe, Ship, Terrain, Upgrade, Vehicle } from "./world-entries.ts";

export const PACK_FORMAT = "quantum-sheet/pack";

export const GEAR_GROUPS = [
  "weapon",
  "heavy",
  "armor",
  "ammunition",
  "medicine",
  "gear",
  "ingredient",
  "relic",
  "magic",
  "crafted",
] as const;

export const Gear = fields({
  id: key,
  ...goods,
  group: v.optional(v.picklist(GEAR_GROUPS), "gear"),
  /** The settings that it suits. With none listed, it suits all. */
  presets: list(v.picklist(PRESET_IDS)),
});
export type Gear = v.InferOutput<typeof Gear>;
export type GearInput = v.InferInput<typeof Gear>;

export const Pack = fields({
  format: v.literal(PACK_FORMAT),
  version: v.literal(1),
  id: key,
  name,
  /** Who wrote it, and on what terms. */
  credit: prose,
  /** Groups of the starter gear that this pack's own take the place of in shops and lists. */
  replaces: list(v.picklist(GEAR_GROUPS)),
  ...carriedLists,
  items: list(Gear),
  tables: list(Table),
  terrains: list(Terrain),
  recipes: list(Recipe),
  upgrades: list(Upgrade),
  vehicles: list(Vehicle),
  ships: list(Ship),
  creatures: list(Creature),
});
export type Pack = v.InferOutput<typeof Pack>;
export type PackInput = v.InferInput<typeof Pack>;

/** Some of a pack's lists. A large pack is written as several. */
export type Part = Omit<PackInput, "format" | "version" | "id" | "name" | "credit" | "replaces">;

export function definePack(head: Omit<PackInput, "format" | "version">, ...parts: Part[]): Pack {
  const pack: Record<string, unknown> = { format: PACK_FORMAT, version: 1, ...head };
  for (const [kind, entries] of parts.flatMap((part) => Object.entries(part)))
    pack[kind] = [pack[kind] ?? [], entries].flat();
  return v.parse(Pack, pack);
}

const MIGRATIONS: Migration[] = [];

export function readPack(value: unknown): Pack {
  return read(Pack, migrate(value, MIGRATIONS));
}

/** Whether shops and lists show it. An enchantment exists only as part of a suit of armor. */
export function isListed({ tags }: Gear): boolean {
  return !tags.includes("unlisted") && !tags.includes("enchantment");
}
