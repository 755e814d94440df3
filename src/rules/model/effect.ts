import * as v from "valibot";
import { count, flag, key, list, name, prose, whole } from "../base/fields.ts";
import { Notation } from "../base/notation.ts";
import { Outcome, Save } from "./outcome.ts";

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

/**
 * `fighting` puts attacks and spells out of reach, and `fullRest` cuts what a rest restores.
 * `luck` counts Hero Points as none in gambling, and `weather` keeps the weather off.
 */
export const LOCKS = ["heroPoints", "doubleMove", "healing", "fighting", "fullRest", "luck", "weather"] as const;
export type Lock = (typeof LOCKS)[number];

/** What brings back something that can be used only once. Each also covers those before it. */
export const REFRESHES = ["fight", "break", "night", "week"] as const;
export type Refresh = (typeof REFRESHES)[number];

const small = whole(-999, 999);

/** Which throws an effect touches. */
const reach = {
  /** It touches a throw that has any of these tags. With none listed, it touches every action. */
  on: list(key),
  except: list(key),
  /** The label of the switch that turns it on. With no label it is automatic. */
  when: v.optional(name),
  /** The label of a switch that turns it off. */
  unless: v.optional(name),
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
  /** Words shown with a throw, for what the app cannot apply. */
  v.looseObject({
    kind: v.literal("remind"),
    text: prose,
    roll: v.optional(Notation),
    at: v.optional(v.picklist(["any", "success", "natural-12"]), "success"),
    ...reach,
  }),
  v.looseObject({
    kind: v.literal("stat"),
    stat: v.picklist(STATS),
    op: v.optional(v.picklist(["atLeast", "add", "halve", "atMost"]), "add"),
    value: v.optional(small, 0),
  }),
  /** Holds a skill's level down. It never raises one. */
  v.looseObject({ kind: v.literal("cap"), skill: key, value: whole(0, 99) }),
  v.looseObject({ kind: v.literal("lock"), what: v.picklist(LOCKS) }),
  /** Lessens the damage of an attack on the character. With `when`, it is a switch and suits any damage. */
  v.looseObject({
    kind: v.literal("soak"),
    dice: v.optional(whole(0, 20), 0),
    value: v.optional(small, 0),
    half: flag(),
    when: v.optional(name),
    refresh: v.optional(v.picklist(REFRESHES)),
    heroPoint: flag(),
  }),
  /** A button on the sheet. With a `throw`, its outcomes need a success. */
  v.looseObject({
    kind: v.literal("ability"),
    label: name,
    throw: v.optional(Save),
    /** It always works, and a failed Knowledge 6+ exhausts it until a night's sleep. */
    psionic: flag(),
    refresh: v.optional(v.picklist(REFRESHES)),
    needsInjury: flag(),
    /** Dice for the table to read. With `spentOn`, only that or more uses the ability up. */
    roll: v.optional(v.looseObject({ amount: Notation, text: prose, spentOn: v.optional(whole()) })),
    outcomes: list(Outcome),
  }),
  /**
   * Rolls `dice` six-sided dice when something happens. Each that shows `atLeast` or more brings the outcomes.
   * `felled` is going out of combat, and `hero-point` is spending a personal one.
   */
  v.looseObject({
    kind: v.literal("chance"),
    event: v.picklist(["felled", "hero-point"]),
    dice: v.optional(whole(1, 20), 1),
    atLeast: whole(1, 6),
    refresh: v.optional(v.picklist(REFRESHES)),
    outcomes: list(Outcome),
  }),
  /** Given once, when the species or trait is gained. */
  v.looseObject({ kind: v.literal("grant"), what: v.picklist(["enduranceDice", "randomSpells"]), value: whole(1, 20) }),
]);
export type Effect = v.InferOutput<typeof Effect>;
export type EffectInput = v.InferInput<typeof Effect>;
export type EffectOf<K extends Effect["kind"]> = Extract<Effect, { kind: K }>;

export const THROW_KINDS = ["dm", "advantage", "disadvantage", "sight", "damage", "pierce", "remind"] as const;
export type ThrowEffect = EffectOf<(typeof THROW_KINDS)[number]>;

/** An effect, with the name of the trait, item or condition that gives it. */
export interface Sourced<E extends Effect = Effect> {
  source: string;
  effect: E;
}

export function sourced<E extends Effect>(source: string, effects: readonly E[]): Sourced<E>[] {
  return effects.map((effect) => ({ source, effect }));
}

export function ofKind<K extends Effect["kind"]>(effects: readonly Sourced[], ...kinds: K[]): Sourced<EffectOf<K>>[] {
  return effects.filter((each): each is Sourced<EffectOf<K>> => kinds.some((kind) => kind === each.effect.kind));
}

/** An effect that the rules themselves bring to a throw, such as a switch that everyone is offered. */
export function ruleEffect(source: string, effect: EffectInput): Sourced {
  return { source, effect: v.parse(Effect, effect) };
}
