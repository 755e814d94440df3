import type { Character, Genotype, Held, HeldCondition } from "../model/character.ts";
import { type Effect, type Lock, ofKind, type Sourced, sourced } from "../model/effect.ts";
import type { Carried, CarriedKind, Condition, Mutation, Species, Spell, Trait } from "../model/entries.ts";
import { inUse, seenAs } from "../model/item.ts";
import { rankOf } from "../model/rank.ts";
import { hasContamination } from "../model/settings.ts";
import { skillsInPlay } from "../model/skills.ts";
import { lookUp, RULE_TEXTS } from "../rule-texts/packs.ts";
import { dailyNeed, vigorOf } from "./hunger.ts";
import { deriveLoad, type Load } from "./load.ts";
import { type Derived, deriveStat } from "./stat.ts";
import { statusText } from "./status-text.ts";
import { hardships, wounds } from "./statuses.ts";
import { genotypeOf, lostToContamination } from "./tracks.ts";
import { guard, type Thrower } from "./weigh.ts";

const BASE_SPEED = 10;

/** Something that the character has, joined to its entry. */
export interface Feature<E, H = Held> {
  held: H;
  entry: E;
  /** The entry's name, with the player's detail if there is one. */
  name: string;
}

/** A condition in force. One that follows from the numbers has nothing `held`. */
export type Status = Feature<Condition, HeldCondition | undefined>;

/** Everything that follows from a character. None of it is stored. */
export interface Sheet extends Thrower {
  species?: Species;
  rank: string;
  genotype: Genotype;
  /** Whether the Human's +2 against Contamination, poison and disease applies. */
  humanBonus: boolean;
  skills: string[];
  traits: Feature<Trait>[];
  spells: Feature<Spell>[];
  mutations: Feature<Mutation>[];
  statuses: Status[];
  maxEndurance: Derived;
  maxLifeblood: Derived;
  armor: Derived;
  speed: Derived;
  /** Metres in a round spent only on moving. */
  fullMove: number;
  unarmed: Derived;
  /** What attackers take off their throws. */
  defence: Derived;
  /** Prices paid and received, as percentages. */
  buying: Derived;
  selling: Derived;
  load: Load;
  vigor: number;
  dailyNeed: Derived;
  daysOfFood: number;
  /** For each lock in force, the name of what causes it. */
  locks: Partial<Record<Lock, string>>;
  mortalThrowDue: boolean;
  /** The cause, if the character is dead or lost. */
  death?: string;
}

function features<K extends CarriedKind, H extends Held>(
  character: Character,
  kind: K,
  helds: readonly H[],
): Feature<Carried[K][number], H>[] {
  return helds.flatMap((held) => {
    const entry = lookUp(character.content, kind, held.ref);
    return entry ? [{ held, entry, name: held.detail ? `${entry.name} (${held.detail})` : entry.name }] : [];
  });
}

function effectsOf(all: readonly { name: string; entry: { effects: Effect[] } }[]): Sourced[] {
  return all.flatMap(({ name, entry }) => sourced(name, entry.effects));
}

/** A weapon's effects belong to its own attacks, so they are not the wearer's. */
function gearEffects(character: Character): Sourced[] {
  return character.items
    .filter(inUse)
    .map(seenAs)
    .flatMap((item) => {
      const armor: Effect[] = item.protection
        ? [{ kind: "stat", stat: "armor", op: "atLeast", value: item.protection }]
        : [];
      const worn = item.weapon || item.ammo ? item.effects.filter((effect) => !("on" in effect)) : item.effects;
      return sourced(item.name, [...armor, ...worn]);
    });
}

function derivedStatuses(ids: readonly string[], { settings }: Character): Status[] {
  const unlocks = (effect: Effect): boolean =>
    !settings.strainLocksHeroPoints && effect.kind === "lock" && effect.what === "heroPoints";
  return RULE_TEXTS.conditions
    .filter((entry) => ids.includes(entry.id))
    .map((entry) => ({
      held: undefined,
      name: entry.name,
      entry: { ...entry, effects: entry.effects.filter((effect) => !unlocks(effect)) },
    }));
}

export function deriveSheet(character: Character): Sheet {
  const { endurance, lifeblood, settings } = character;
  const species = lookUp(character.content, "species", character.species);
  const traits = features(character, "traits", character.traits);
  const conditions = features(character, "conditions", character.conditions);
  const mutations = settings.contaminationLevels ? features(character, "mutations", character.mutations) : [];
  const genotype = character.genotype ?? genotypeOf(mutations.map(({ entry }) => entry));
  const humanBonus =
    character.genotype === "human" || (hasContamination(settings) && genotype === "human" && species?.human === true);

  // Wounds and load depend on the maxima, so the effects that are held come first.
  const held = [
    ...(species ? sourced(species.name, species.effects) : []),
    ...effectsOf(derivedStatuses(humanBonus ? ["human-genotype"] : [], character)),
    ...effectsOf([...traits, ...mutations, ...conditions]),
    ...gearEffects(character),
  ];
  const maxEndurance = deriveStat("endurance", [{ label: "Endurance", value: endurance.max }], held, 1);
  const maxLifeblood = deriveStat("lifeblood", [{ label: "Lifeblood", value: lifeblood.max }], held, 1);
  const load = deriveLoad(character, deriveStat("capacity", maxEndurance.reasons, held));

  const dark = character.delve?.light === 0;
  const ids = [
    ...wounds(endurance.current, lifeblood.current, maxLifeblood.value, character.stable),
    ...hardships(character),
    ...(load.state === "fine" ? [] : ["overloaded"]),
    ...(dark ? ["darkness"] : []),
  ];
  const derived = derivedStatuses(ids, character);
  const effects = [...held, ...effectsOf(derived)];

  const locks: Sheet["locks"] = {};
  for (const { source, effect } of ofKind(effects, "lock")) locks[effect.what] = source;
  for (const { entry } of derived) entry.text = statusText(entry, character, locks);
  const speed = deriveStat("speed", [{ label: "Walking", value: BASE_SPEED }], effects, 1);
  const need = dailyNeed(character, effects);
  const death = character.death ?? lostToContamination(character);

  return {
    species,
    traits,
    mutations,
    spells: features(character, "spells", character.spells),
    effects,
    genotype,
    humanBonus,
    maxEndurance,
    maxLifeblood,
    load,
    locks,
    speed,
    death,
    rank: rankOf(character.xp),
    levels: character.skills,
    light: dark ? "dark" : undefined,
    untrained: 0 - settings.untrainedPenalty,
    skills: skillsInPlay(settings.skills, character.skills),
    statuses: [...derived, ...conditions],
    armor: deriveStat("armor", [], effects),
    fullMove: speed.value * (locks.doubleMove ? 1 : 2),
    unarmed: deriveStat("unarmed", [{ label: "Bare hands", value: 1 }], effects, 1),
    defence: deriveStat("defence", [{ label: "Half Combat", value: guard(character.skills.combat) }], effects, -99),
    buying: deriveStat("buying", [{ label: "List price", value: 100 }], effects),
    selling: deriveStat("selling", [{ label: "List price", value: 100 }], effects),
    vigor: vigorOf(character),
    dailyNeed: need,
    daysOfFood: need.value > 0 ? Math.floor(character.rations / need.value) : Number.POSITIVE_INFINITY,
    mortalThrowDue: ids.includes("mortal-wound") && !death,
  };
}

/** The condition that hunger alone puts on the character. */
export function hungerStatus(character: Character, sheet: Sheet): Status | undefined {
  const ids = hardships({ ...character, fatigue: [] });
  return sheet.statuses.find(({ entry }) => ids.includes(entry.id));
}

/** Whether there is anything that the end of a fight would clear. */
export function isFighting({ fight, spent }: Character, { statuses }: Sheet): boolean {
  return (
    fight !== undefined ||
    spent.some((each) => each.refresh === "fight") ||
    statuses.some(({ entry }) => entry.until === "fight")
  );
}
