import { byId } from "../base/lists.ts";
import { capital, signed } from "../base/words.ts";
import type { Effect, EffectOf, Lock, Stat, ThrowEffect } from "../model/effect.ts";
import type { Library } from "../model/library.ts";
import type { Outcome, Save } from "../model/outcome.ts";
import { skillName } from "../model/skills.ts";
import { GAUGES } from "./gauges.ts";
import { REFRESH_WORDS } from "./spent.ts";

export const STAT_NAMES: Record<Stat, string> = {
  endurance: "maximum Endurance",
  lifeblood: "maximum Lifeblood",
  armor: "armor",
  speed: "speed",
  capacity: "items carried",
  rations: "Rations a day",
  unarmed: "unarmed dice",
  defence: "defence",
  buying: "% paid",
  selling: "% received",
};

export const LOCK_NAMES: Record<Lock, string> = {
  heroPoints: "no Hero Points",
  doubleMove: "no double move",
  healing: "no healing",
  fighting: "out of the fight",
  fullRest: "poor rest",
  luck: "no luck at gambling",
  weather: "no harm from weather",
  wounds: "no wounds",
};

export const TAG_NAMES: Record<string, string> = {
  action: "all actions",
  throw: "every 2D throw",
  attack: "attacks",
  melee: "melee attacks",
  ranged: "ranged attacks",
  unarmed: "unarmed attacks",
  initiative: "initiative",
  surprise: "surprise",
  reaction: "Reactions",
  "mortal-wound": "Mortal Wounds",
  spell: "casting",
  "quick-spell": "casting in one round",
  "avoid-mishap": "avoiding mishaps",
  psionic: "psionics",
  resist: "resisting anything",
  contamination: "resisting Contamination",
  poison: "resisting poison",
  disease: "resisting disease",
  fear: "resisting fear",
  forage: "foraging",
  scavenge: "scavenging",
  navigate: "finding the way",
};

export function describeSave({ skill, target }: Save): string {
  return `${skillName(skill)} ${target}+`;
}

function reach({ on, when, unless, lent }: ThrowEffect): string {
  const tags = (on.length > 0 ? on : ["action"]).map((tag) => TAG_NAMES[tag] ?? skillName(tag));
  return `${lent ? "for others " : ""}on ${tags.join(", ")}${when ? `, with the switch “${when}”` : ""}${unless ? `, unless “${unless}”` : ""}`;
}

function amount({ dice, value }: { dice: number; value: number }): string {
  return `${dice ? `${signed(dice)}D` : ""}${value || !dice ? signed(value) : ""}`;
}

function statWords({ stat, op, value }: EffectOf<"stat">): string {
  const name = STAT_NAMES[stat];
  return {
    add: `${signed(value)} ${name}`,
    atLeast: `${name} at least ${value}`,
    atMost: `${name} at most ${value}`,
    halve: `half ${name}`,
  }[op];
}

function facing({ to, except }: { to: string[]; except: string[] }): string {
  const listed = (tags: string[]): string => tags.map((tag) => (tag === "attack" ? "attacks" : tag)).join(", ");
  return `${listed(to)}${except.length > 0 ? `, but for ${listed(except)}` : ""}`;
}

function effectWords(effect: Effect): string {
  switch (effect.kind) {
    case "dm":
      return `${signed(effect.value)} ${reach(effect)}`;
    case "advantage":
    case "disadvantage":
      return `${effect.kind} ${reach(effect)}`;
    case "sight":
      return `poor light costs ${effect.value} less ${reach(effect)}`;
    case "damage":
      return `${amount(effect)} damage ${reach(effect)}`;
    case "pierce":
      return `${effect.critical ? "a critical hit " : ""}ignores ${effect.value || "all"} armor ${reach(effect)}`;
    case "remind":
      return effect.text;
    case "stat":
      return statWords(effect);
    case "cap":
      return `${skillName(effect.skill)} at most ${effect.value}`;
    case "lock":
      return LOCK_NAMES[effect.what];
    case "soak":
      return `${effect.half ? "half" : amount({ dice: -effect.dice, value: -effect.value })} damage taken${effect.refresh ? `, ${REFRESH_WORDS[effect.refresh]}` : ""}`;
    case "ability":
      return [
        effect.label,
        effect.psionic && "psionic",
        effect.throw && describeSave(effect.throw),
        effect.refresh && REFRESH_WORDS[effect.refresh],
      ]
        .filter(Boolean)
        .join(", ");
    case "chance":
      return `${effect.dice}D for ${effect.atLeast}+ on ${effect.event === "felled" ? "going out of combat" : "spending a Hero Point"}`;
    case "immune":
      return `immune to ${facing(effect)}`;
    case "resistant":
      return `half damage from ${facing(effect)}`;
    case "vulnerable":
      return `${effect.dice ? `+${effect.dice}D` : "double"} damage from ${facing(effect)}`;
    case "attack":
      return `an attack: ${effect.name} ${effect.weapon.damage} ${effect.weapon.type ?? ""}`.trim();
    case "bar":
      return `cannot use ${effect.tags.join(" or ")} gear`;
    case "craft":
      return `one tier in ${effect.craft ?? "an art or craft"}`;
    case "grant":
      return effect.what === "randomSpells" ? `${effect.value} random spells` : `+${effect.value}D starting Endurance`;
  }
}

export function describeEffect(effect: Effect): string {
  return capital(effectWords(effect));
}

function outcomeWords(outcome: Outcome, library: Library): string {
  const nameIn = (entries: readonly { id: string; name: string }[], ref: string): string =>
    byId(entries, ref)?.name ?? ref;
  switch (outcome.kind) {
    case "gain":
    case "lose":
      return `${outcome.kind} ${outcome.amount} ${GAUGES[outcome.pool].label}`;
    case "damage":
      return `take ${[outcome.amount, ...(outcome.tags ?? [])].join(" ")} damage${outcome.ignoreArmor ? ", past armor" : ""}`;
    case "condition":
      return `${nameIn(library.conditions, outcome.ref)}${outcome.lasts ? ` for ${outcome.lasts.amount} ${outcome.lasts.unit}` : ""}`;
    case "cure":
      return `cures ${outcome.ref === "disease" ? "disease" : nameIn(library.conditions, outcome.ref)}`;
    case "fatigue":
      return "Fatigue";
    case "fed":
      return "a day's food";
    case "mutation":
      return outcome.ref ? nameIn(library.mutations, outcome.ref) : `a ${outcome.grade} mutation`;
    case "unsettle":
      return "mutations may change";
    case "spell":
      return nameIn(library.spells, outcome.ref);
    case "item":
      return `${outcome.amount ?? ""} ${nameIn(library.items, outcome.ref)}`.trim();
    case "creature":
      return `${outcome.amount} × ${nameIn(library.creatures, outcome.ref)}`;
    case "table":
      return `roll on ${nameIn(library.tables, outcome.ref)}`;
  }
}

export function describeSaves({ unless, halvedBy }: { unless?: Save; halvedBy?: Save }): string {
  return `${unless ? `, unless ${describeSave(unless)}` : ""}${halvedBy ? `, halved by ${describeSave(halvedBy)}` : ""}`;
}

const AIM_WORDS = { self: "To the user: ", target: "To the target: " };

export function describeOutcome(outcome: Outcome, library: Library): string {
  return (outcome.aim ? AIM_WORDS[outcome.aim] : "") + capital(outcomeWords(outcome, library)) + describeSaves(outcome);
}
