import * as v from "valibot";
import { PRESET_IDS } from "../character/settings.ts";
import { fields, key, list, name, prose } from "../format/fields.ts";
import { type Migration, migrate, read } from "../format/read.ts";
import { goods } from "../inventory/item.ts";
import { carriedLists } from "./entries.ts";

export const PACK_FORMAT = "quantum-sheet/pack";

export const GEAR_GROUPS = ["weapon", "armor", "ammunition", "gear"] as const;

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
  ...carriedLists,
  items: list(Gear),
});
export type Pack = v.InferOutput<typeof Pack>;
export type PackInput = v.InferInput<typeof Pack>;

export function definePack(pack: Omit<PackInput, "format" | "version">): Pack {
  return v.parse(Pack, { format: PACK_FORMAT, version: 1, ...pack });
}

const MIGRATIONS: Migration[] = [];

export function readPack(value: unknown): Pack {
  return read(Pack, migrate(value, MIGRATIONS));
}
