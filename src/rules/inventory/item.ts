import * as v from "valibot";
import { Notation } from "../dice/notation.ts";
import { Effect, Outcome } from "../effects/effect.ts";
import { fields, flag, id, key, line, list, name, prose, whole } from "../format/fields.ts";

export const DAMAGE_TYPES = ["slashing", "crushing", "piercing"] as const;

export const Weapon = fields({
  damage: Notation,
  type: v.optional(v.picklist(DAMAGE_TYPES)),
  /** In metres. A weapon without one is for melee. */
  range: v.optional(fields({ effective: whole(), maximum: whole() })),
  /** The kind of ammunition that it spends. */
  ammo: v.optional(key),
});
export type Weapon = v.InferOutput<typeof Weapon>;

/** What an item is, apart from who holds it. Packs and characters share these fields. */
export const goods = {
  name,
  text: prose,
  pack: v.optional(line, ""),
  quantity: v.optional(whole(), 1),
  slots: v.optional(whole(0, 999), 1),
  bundle: v.optional(whole(1), 1),
  /** For one bundle. */
  price: v.optional(whole()),
  protection: v.optional(whole(0, 999)),
  enchanted: flag(),
  weapon: v.optional(Weapon),
  /** The kind of ammunition that it is. */
  ammo: v.optional(key),
  /** They count while the item is equipped. */
  effects: list(Effect),
  /** What happens when one piece is used up. */
  use: list(Outcome),
};

export const Item = fields({
  id,
  ...goods,
  /** The id of the pack entry that it was made from. */
  ref: v.optional(key),
  equipped: flag(),
  carried: flag(true),
});
export type Item = v.InferOutput<typeof Item>;
export type ItemInput = v.InferInput<typeof Item>;

export function inUse(item: Item): boolean {
  return item.equipped && item.carried && item.quantity > 0;
}

export function atHand(item: Item): boolean {
  return item.carried && item.quantity > 0;
}

/** Whether equipping it changes anything. */
export function isWearable(item: Pick<Item, "weapon" | "protection" | "effects">): boolean {
  return item.weapon !== undefined || item.protection !== undefined || item.effects.length > 0;
}
