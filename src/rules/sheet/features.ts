import type { Held, HeldCondition } from "../model/body.ts";
import { type Combatant, settingsOf } from "../model/combatant.ts";
import { type Effect, type Sourced, sourced } from "../model/effect.ts";
import type { Carried, CarriedKind, Condition, Mutation } from "../model/entries.ts";
import type { Settings } from "../model/settings.ts";
import { lookUp, ruleTextConditions } from "../rule-texts/packs.ts";

/** Something that a combatant has, joined to its entry. */
export interface Feature<E, H = Held> {
  held: H;
  entry: E;
  /** The entry's name, with the player's detail if there is one. */
  name: string;
}

/** A condition in force. One that follows from the numbers has nothing `held`. */
export type Status = Feature<Condition, HeldCondition | undefined>;

export function features<K extends CarriedKind, H extends Held>(
  combatant: Combatant,
  kind: K,
  helds: readonly H[],
): Feature<Carried[K][number], H>[] {
  return helds.flatMap((held) => {
    const entry = lookUp(combatant.content, kind, held.ref);
    return entry ? [{ held, entry, name: held.detail ? `${entry.name} (${held.detail})` : entry.name }] : [];
  });
}

export function effectsOf(
  kind: "trait" | "mutation" | "condition",
  all: readonly { name: string; entry: { id: string; effects: Effect[] } }[],
): Sourced[] {
  return all.flatMap(({ name, entry }) => sourced(`${kind}:${entry.id}`, name, entry.effects));
}

export function mutationsOf(combatant: Combatant): Feature<Mutation>[] {
  return settingsOf(combatant).contaminationLevels ? features(combatant, "mutations", combatant.mutations) : [];
}

export function derivedStatuses(ids: readonly string[], settings: Settings): Status[] {
  const unlocks = (effect: Effect): boolean =>
    !settings.strainLocksHeroPoints && effect.kind === "lock" && effect.what === "heroPoints";
  return ruleTextConditions(ids).map((entry) => ({
    held: undefined,
    name: entry.name,
    entry: { ...entry, effects: entry.effects.filter((effect) => !unlocks(effect)) },
  }));
}
