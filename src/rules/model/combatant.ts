import * as v from "valibot";
import type { Character } from "./character.ts";
import { Creature } from "./creature.ts";
import { presetSettings, type Settings } from "./settings.ts";
import type { StatBlock } from "./world-entries.ts";

export { Creature };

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
