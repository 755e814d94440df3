import * as v from "valibot";
import { Notation } from "../dice/notation.ts";
import { count, flag, key, list, name, whole } from "../format/fields.ts";

/** Numbers on the sheet that an effect can move. */
export const STATS = [
  "endurance",
  "lifeblood",
  "armor",
  "speed",
  "capacity",
  "rations",
  "unarmed",
  "defence",
  "buying",
  "selling",
] as const;
export type Stat = (typeof STATS)[number];

/** Numbers on the character that an outcome can raise or lower once. */
export const POOLS = [
  "endurance",
  "lifeblood",
  "rations",
  "strain",
  "level",
  "points",
  "heroPoints",
  "money",
  "xp",
] as const;

export const LOCKS = ["heroPoints", "doubleMove", "healing"] as const;
export type Lock = (typeof LOCKS)[number];

const small = whole(-999, 999);

/** Something that happens once: swallowing a pill, using an ability. */
export const Outcome = v.variant("kind", [
  v.looseObject({ kind: v.literal("gain"), pool: v.picklist(POOLS), amount: Notation }),
  v.looseObject({ kind: v.literal("lose"), pool: v.picklist(POOLS), amount: Notation }),
]);
export type Outcome = v.InferOutput<typeof Outcome>;

/** Which throws an effect touches. */
const reach = {
  /** It touches a throw that has any of these tags. With none listed, it touches every action. */
  on: list(key),
  except: list(key),
  /** The label of the switch that turns it on. With no label it is automatic. */
  when: v.optional(name),
  /** Tags on which it counts without its switch. */
  always: list(key),
};

export const Effect = v.variant("kind", [
  v.looseObject({ kind: v.literal("dm"), value: small, ...reach }),
  v.looseObject({ kind: v.literal("advantage"), ...reach }),
  v.looseObject({ kind: v.literal("disadvantage"), ...reach }),
  /** Takes up to `value` off the penalty for poor light. */
  v.looseObject({ kind: v.literal("sight"), value: whole(1, 2), ...reach }),
  v.looseObject({
    kind: v.literal("damage"),
    dice: v.optional(whole(-20, 20), 0),
    value: v.optional(small, 0),
    ...reach,
  }),
  /** Ignores `value` points of the target's armor, or all of it with a value of 0. */
  v.looseObject({ kind: v.literal("pierce"), value: count, critical: flag(), ...reach }),
  v.looseObject({
    kind: v.literal("stat"),
    stat: v.picklist(STATS),
    op: v.optional(v.picklist(["atLeast", "add", "halve", "atMost"]), "add"),
    value: v.optional(small, 0),
  }),
  v.looseObject({ kind: v.literal("lock"), what: v.picklist(LOCKS) }),
  /** Given once, when the species or trait is gained. */
  v.looseObject({ kind: v.literal("grant"), what: v.picklist(["enduranceDice", "randomSpells"]), value: whole(1, 20) }),
]);
export type Effect = v.InferOutput<typeof Effect>;
export type EffectInput = v.InferInput<typeof Effect>;
export type ThrowEffect = Extract<
  Effect,
  { kind: "dm" | "advantage" | "disadvantage" | "sight" | "damage" | "pierce" }
>;

/** An effect, with the name of the trait, item or condition that gives it. */
export interface Sourced<E extends Effect = Effect> {
  source: string;
  effect: E;
}

export function ofKind<K extends Effect["kind"]>(
  effects: readonly Sourced[],
  ...kinds: K[]
): Sourced<Extract<Effect, { kind: K }>>[] {
  return effects.filter((each): each is Sourced<Extract<Effect, { kind: K }>> =>
    kinds.some((kind) => kind === each.effect.kind),
  );
}
