import { diceOf, formatDice } from "../../base/notation.ts";
import { found } from "../../base/rule-error.ts";
import { capital } from "../../base/words.ts";
import type { Scene } from "../../engine/scene.ts";
import type { Desk, Group, Member } from "../../model/desk.ts";
import type { Library } from "../../model/library.ts";
import type { Creature, SPECIALS } from "../../model/world-entries.ts";
import { deriveSheet, type Sheet } from "../../sheet/sheet.ts";
import type { Thrower } from "../../sheet/weigh.ts";
import { blankCharacter } from "../character/create.ts";

/** What each special ability asks of whoever meets it. `onHit` ones are read out with a hit. */
export const SPECIAL_RULES: Record<(typeof SPECIALS)[number], { text: string; onHit?: boolean }> = {
  disease: { text: "Anyone it hurts throws Physical 6+, or falls ill next round.", onHit: true },
  fear: { text: "Anyone who sees it throws Knowledge 6+, or runs or cowers for 1D rounds." },
  incorporeal: { text: "Only silver and magic harm it." },
  paralysis: { text: "Anyone it hits throws Physical 6+, once a round, or is paralysed for 1D Turns.", onHit: true },
  stun: { text: "Its victim throws Physical 6+, or can neither move nor act.", onHit: true },
  undead: { text: "Poison, disease, lack of air and magic of the mind do nothing to it." },
};

export function headsLeft({ heads, endurance, lifeblood }: Creature, member: Member): number | undefined {
  const taken = endurance + lifeblood - member.endurance - member.lifeblood;
  return heads && Math.max(0, heads.count - Math.floor(Math.max(0, taken) / heads.damage));
}

/** A creature's sheet, by the same rules as a character's. Robots and hydras are never wounded. */
export function sheetOf(creature: Creature, member: Member, library: Library): Sheet {
  const whole = creature.robot !== undefined || creature.heads !== undefined;
  const body = blankCharacter("", member.name, Math.max(1, creature.endurance), creature.lifeblood);
  if (!whole) [body.endurance.current, body.lifeblood.current] = [member.endurance, member.lifeblood];
  return deriveSheet({
    ...body,
    species: "",
    skills: creature.skills,
    stable: member.stable,
    conditions: member.conditions,
    content: { ...body.content, conditions: library.conditions },
  });
}

/** What attackers take off their throws. */
export function creatureDefence(creature: Creature, sheet: Sheet): number {
  return sheet.defence.value + (creature.shield ? 1 : 0);
}

export function isStanding(creature: Creature, member: Member, library: Library): boolean {
  const stopped = member.robot && ["offline", "overridden", "reprogrammed"].includes(member.robot.state);
  return !member.dead && !stopped && !sheetOf(creature, member, library).locks.fighting;
}

export function describeAttack({ name, damage, type, ranged }: Creature["attacks"][number]): string {
  return [name, damage && formatDice(diceOf(damage)), type, ranged && "(ranged)"].filter(Boolean).join(" ");
}

export function statLine({ robot, endurance, lifeblood, move, armor, shield, skills }: Creature): string {
  const levels = Object.entries(skills).map(([skill, level]) => `${capital(skill)} ${level}`);
  return [
    robot ? `${lifeblood} Hits` : `${endurance}/${lifeblood}`,
    move,
    `Armor ${armor}`,
    ...(shield ? ["shield"] : []),
    ...levels,
  ].join(" · ");
}

/** Highest first. Ties keep the order in which they were added, and the Referee can change a score. */
export function turnOrder({ groups }: Desk): Group[] {
  return [...groups].sort((a, b) => (b.initiative ?? -99) - (a.initiative ?? -99));
}

/** Someone who is known only by one skill level. Below 0 is untrained. */
export function someoneWith(skill: string, level: number): Thrower {
  return { levels: level < 0 ? {} : { [skill]: level }, untrained: -1, effects: [] };
}

export function groupOf({ desk }: Scene, id: string): Group {
  return found(
    desk.groups.find((group) => group.id === id || group.members.some((member) => member.id === id)),
    "creature",
  );
}

export function memberOf(scene: Scene, id: string): { group: Group; creature: Creature; member: Member } {
  const group = groupOf(scene, id);
  return {
    group,
    creature: found(group.creature, "creature"),
    member: found(
      group.members.find((member) => member.id === id),
      "creature",
    ),
  };
}
