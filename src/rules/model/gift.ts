import * as v from "valibot";
import { count, fields, list, name } from "../base/fields.ts";
import { LIMITS } from "../base/limits.ts";
import { plural } from "../base/words.ts";
import { Creature } from "./creature.ts";
import { Condition } from "./entries.ts";
import { Item, seenAs } from "./item.ts";

/** Goods on their way to a character: a gift, a find or a treasure. */
export const Gift = fields({
  items: list(Item),
  rations: count,
  money: count,
  /** Their loads are among `items` and `rations`. */
  companions: v.optional(v.pipe(v.array(Creature), v.maxLength(LIMITS.list))),
  /** The conditions that its items can give, for a receiver who lacks their pack. */
  conditions: list(Condition),
});
export type Gift = v.InferOutput<typeof Gift>;

export function emptyGift(): Gift {
  return v.parse(Gift, {});
}

/** With the true names, for the Referee. */
export function describeLoot({ items, rations, money, companions = [] }: Gift): string {
  const parts = [
    ...companions.map(({ name }) => name),
    ...items.map(({ name, quantity }) => (quantity === 1 ? name : `${name} ×${quantity}`)),
    ...(rations ? [plural(rations, "Ration")] : []),
    ...(money ? [`${money} in money`] : []),
  ];
  return parts.join(", ") || "nothing";
}

export function describeGift(gift: Gift): string {
  return describeLoot({ ...gift, items: gift.items.map(seenAs) });
}

/** A gift between phones. `from` and `to` are the ids of characters. */
export const Parcel = fields({
  id: name,
  from: name,
  fromName: name,
  to: name,
  toName: name,
  gift: Gift,
  /** It was refused, and waits for its sender to take it back. */
  returned: v.optional(v.boolean()),
});
export type Parcel = v.InferOutput<typeof Parcel>;

export const PARCEL_FATES = ["taken", "returned", "reclaimed"] as const;
