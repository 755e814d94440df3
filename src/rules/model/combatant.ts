import * as v from "valibot";
import { count, fields, flag, line, name } from "../base/fields.ts";
import { bodyFields, vital } from "./body.ts";
import type { Character } from "./character.ts";
import { presetSettings, type Settings } from "./settings.ts";
import { StatBlock } from "./world-entries.ts";

export const ROBOT_STATES = ["active", "hostile", "berserk", "overridden", "offline", "reprogrammed"] as const;

/** One monster, animal, robot or NPC. It carries its stat block, so it plays the same once its pack is gone. */
export const Creature = fields({
  id: name,
  name,
  statBlock: StatBlock,
  ...bodyFields,
  endurance: vital(0),
  /** Its gear has been taken. */
  looted: v.optional(v.boolean()),
  robot: v.optional(
    fields({ state: v.picklist(ROBOT_STATES), asimov: flag(), behaviour: v.optional(line, ""), rounds: count }),
  ),
});
export type Creature = v.InferOutput<typeof Creature>;

export type Combatant = Character | Creature;

export function isCharacter(combatant: Combatant): combatant is Character {
  return "format" in combatant;
}

export function creatureFrom(statBlock: StatBlock, id: string, name = statBlock.name): Creature {
  const { endurance, lifeblood, skills, robot } = statBlock;
  return v.parse(Creature, {
    id,
    name,
    statBlock,
    skills,
    endurance: { current: endurance, max: endurance },
    lifeblood: { current: lifeblood, max: lifeblood },
    ...(robot && { robot: { state: "active", asimov: robot.asimov } }),
  });
}

const EVERY_TRACK = presetSettings("wasteland");

/** A creature has no settings of its own, and plays with every rule on. */
export function settingsOf(combatant: Combatant): Settings {
  return isCharacter(combatant) ? combatant.settings : EVERY_TRACK;
}

export function headsLeft({ statBlock: { heads }, endurance, lifeblood }: Creature): number | undefined {
  const taken = endurance.max + lifeblood.max - endurance.current - lifeblood.current;
  return heads && Math.max(0, heads.count - Math.floor(Math.max(0, taken) / heads.damage));
}
