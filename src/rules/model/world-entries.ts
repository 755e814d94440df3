import * as v from "valibot";
import { count, fields, flag, key, line, list, name, whole } from "../base/fields.ts";
import { Notation } from "../base/notation.ts";
import { Effect } from "./effect.ts";
import { named } from "./entries.ts";
import { Formerly } from "./item.ts";
import { Duration, Tags } from "./outcome.ts";
import { Presets } from "./settings.ts";
import { SPECIAL_IDS, SPECIALS } from "./specials.ts";
import { attackFields } from "./weapon.ts";

export const Terrain = fields({
  ...named,
  /** The share of a day's travel on open plains. */
  percent: whole(1, 100),
  /** The target of the daily Knowledge throw to stay on course. */
  lost: whole(2, 99),
  /** There is an encounter on this or less, on 1D. */
  encounter: whole(0, 6),
  /** A boat can go anywhere in it. */
  water: v.optional(v.boolean()),
});
export type Terrain = v.InferOutput<typeof Terrain>;

export const Recipe = fields({
  ...named,
  craft: key,
  advanced: flag(),
  needs: list(fields({ ref: key, quantity: v.optional(whole(1), 1) })),
  /** The id of the item. `amount` is for a Basic Artisan, and for an Advanced one unless `advancedAmount` is set. */
  makes: key,
  amount: v.optional(Notation, "1"),
  advancedAmount: v.optional(Notation),
  xp: count,
  takes: v.optional(Duration),
  oncePerDay: flag(),
});
export type Recipe = v.InferOutput<typeof Recipe>;

export const Upgrade = fields({
  ...named,
  fits: v.picklist(["weapon", "armor"]),
  xp: whole(),
  /** It takes no slot. */
  free: flag(),
  /** The item must have one of these tags, and none of `bars`. */
  needs: list(key),
  bars: list(key),
  /** What the player names. It stands for `{}` in the effects' switches. */
  asks: v.optional(name),
  effects: list(Effect),
  tags: list(key),
  /** Tags of throws, such as `stealth`, on which the item's own penalties go. */
  lifts: Tags,
  /** Its `effects` before a correction, which items that have it are offered. */
  was: v.optional(Formerly),
  /** What it adds to a sale, from a Basic and from an Advanced Artisan. */
  premium: v.optional(fields({ basic: whole(), advanced: whole() })),
  /** What it adds to a magazine, by the weapon's tag. */
  magazine: v.optional(v.record(key, whole())),
});
export type Upgrade = v.InferOutput<typeof Upgrade>;

export const Vehicle = fields({
  ...named,
  /** A penetration roll above the first number is Regular damage, and above the second Critical. */
  armor: fields({ regular: whole(), critical: whole() }),
  agility: v.optional(whole(-9, 9), 0),
  /** The price of a refill. 0 needs no fuel. */
  fuel: count,
  /** Kilometres a day on plains, for one that is slower than an engine. */
  dailyKm: v.optional(whole(1, 999)),
  water: flag(),
  presets: Presets,
  price: v.optional(whole()),
});
export type Vehicle = v.InferOutput<typeof Vehicle>;

export const Ship = fields({
  ...named,
  presets: Presets,
  acceleration: whole(0, 20),
  armor: count,
  weapons: list(fields({ name, damage: Notation, hits: v.optional(whole(1, 20), 1), missile: flag() })),
});
export type Ship = v.InferOutput<typeof Ship>;

export const ID_CARDS = ["citizenship", "technician", "security", "military"] as const;

/** One with neither `damage` nor `onHit` is explained by the creature's text. */
export const CreatureAttack = fields({ name, damage: v.optional(Notation), ranged: flag(), ...attackFields });
export type CreatureAttack = v.InferOutput<typeof CreatureAttack>;

const WrittenStatBlock = fields({
  ...named,
  group: v.optional(v.picklist(["monster", "npc", "wasteland", "humanoid", "robot"]), "monster"),
  presets: Presets,
  /** A robot has no Endurance, and its Hits stand in `lifeblood`. */
  endurance: whole(0, 9999),
  lifeblood: whole(1, 9999),
  /** As it is read out, such as "10 m" or "10 m, fly 30 m". */
  move: v.optional(line, "10 m"),
  armor: v.optional(whole(0, 999), 0),
  shield: flag(),
  /** What each one leaves when it falls: the ids of items, and money. */
  gear: v.optional(v.array(key)),
  money: v.optional(whole(0, 99_999)),
  skills: v.optional(v.record(key, whole(0, 99)), () => ({})),
  attacks: list(CreatureAttack),
  effects: list(Effect),
  /** Version 1's names for six common abilities. They are read as effects. */
  specials: v.optional(v.array(v.picklist(SPECIAL_IDS))),
  /** What sort of thing it is, such as `summoned`, for outcomes that fall only on that sort. */
  tags: Tags,
  /** How many random spells each one knows. */
  spells: v.optional(Notation),
  /** As a companion: Rations a day, items carried at full speed, and kilometres a day. `keepOf` has the defaults. */
  appetite: v.optional(whole(0, 999)),
  load: v.optional(whole(0, 9999)),
  dailyKm: v.optional(whole(1, 999)),
  /** It can be ridden. */
  mount: v.optional(v.boolean()),
  /** With a price, or a wage for each day, it is in the shop. */
  price: v.optional(whole()),
  wage: v.optional(whole()),
  /** It attacks once for each head, loses one to every `damage` points, and dies with the last. */
  heads: v.optional(fields({ count: whole(1, 99), damage: whole(1, 999) })),
  robot: v.optional(
    fields({
      asimov: flag(),
      /** The ID card that overrides it. */
      card: v.picklist(ID_CARDS),
      /** The target of a Technical throw to override it without one. */
      override: whole(2, 99),
      /** It attacks on a failed override, and needs a throw to shut down. */
      failSafes: flag(),
    }),
  ),
});
type WrittenStatBlock = v.InferOutput<typeof WrittenStatBlock>;

function withSpecialsAsEffects({ specials = [], ...statBlock }: WrittenStatBlock): Omit<WrittenStatBlock, "specials"> {
  return {
    ...(specials.includes("undead") && { appetite: 0 }),
    ...statBlock,
    effects: [...statBlock.effects, ...[...new Set(specials)].map((special) => v.parse(Effect, SPECIALS[special]))],
  };
}

export const StatBlock = v.pipe(WrittenStatBlock, v.transform(withSpecialsAsEffects));
export type StatBlock = v.InferOutput<typeof StatBlock>;
export type StatBlockInput = v.InferInput<typeof StatBlock>;
