import * as v from "valibot";
import { fields, key, list, whole } from "../base/fields.ts";
import { Notation } from "../base/notation.ts";
import { Outcome, saves, Tags } from "./outcome.ts";

export const DAMAGE_TYPES = ["slashing", "crushing", "piercing"] as const;

export const ASPECT_IDS = ["two-handed", "scattergun", "blast", "fire", "automatic"] as const;

/** What any attack can have, whether it is a weapon's or a creature's own. */
export const attackFields = {
  type: v.optional(v.picklist(DAMAGE_TYPES)),
  /** What immunities look for, such as `silver`, `magic` or `fire`. */
  tags: Tags,
  /** It needs no throw to hit. */
  sure: v.optional(v.boolean()),
  /** Attacks in a round. */
  times: v.optional(whole(1, 20)),
  /** A creature's: one roll of its damage serves for everyone that it catches. */
  area: v.optional(v.boolean()),
  /** Its maker is healed by half of the damage that gets through. */
  drains: v.optional(v.boolean()),
  ...saves,
  onHit: v.optional(v.pipe(v.array(Outcome), v.maxLength(50))),
};

export const Weapon = fields({
  damage: Notation,
  ...attackFields,
  /** In metres. A weapon without one is for melee. */
  range: v.optional(fields({ effective: whole(), maximum: whole() })),
  /** The kind of ammunition that it spends. */
  ammo: v.optional(key),
  /** Without one, each shot comes straight from the pack. */
  magazine: v.optional(whole(1, 9999)),
  aspects: list(v.picklist(ASPECT_IDS)),
  /** Anti-vehicle dice. */
  av: v.optional(Notation),
});
export type Weapon = v.InferOutput<typeof Weapon>;

export type WeaponInput = v.InferInput<typeof Weapon>;

export function tagsOfWeapon({ tags = [], type, range, aspects }: Weapon): string[] {
  return [...tags, ...aspects, ...(type ? [type] : []), range ? "ranged" : "melee"];
}
