import * as v from "valibot";
import { flag, key } from "../../base/fields.ts";
import { byId, dropWhere } from "../../base/lists.ts";
import { dice } from "../../base/notation.ts";
import { found } from "../../base/rule-error.ts";
import { afflict, gainCondition, rollDuration } from "../../core/afflict.ts";
import { resists, shrugsOff } from "../../core/saves.ts";
import { procedure } from "../../engine/procedure.ts";
import type { CombatantScene, Stage } from "../../engine/scene.ts";
import type { Creature } from "../../model/combatant.ts";
import type { Condition } from "../../model/entries.ts";
import { lookUp } from "../../rule-texts/packs.ts";
import { adopt } from "../../sheet/adopt.ts";
import { immunityTo, tagsOfCondition } from "../../sheet/immunity.ts";

/** Why there is no room for this condition, if it is one special meal too many. */
export function mealBar(scene: CombatantScene, ref: string): string | undefined {
  const entry = lookUp(scene.combatant.content, "conditions", ref) ?? byId(scene.library.conditions, ref);
  if (!entry?.meal) return undefined;
  const { statuses, vigor } = scene.sheet();
  if (statuses.filter((status) => status.entry.meal && status.entry.id !== ref).length < vigor) return undefined;
  return `Vigor ${vigor} allows ${vigor} special ${vigor === 1 ? "meal" : "meals"} at a time. Wait for one to wear off.`;
}

export function canBeAvoided({ resist, disease }: Condition): boolean {
  return resist !== undefined || disease?.caughtOn !== undefined;
}

/** Throws to avoid a condition, and gives it on a failure. */
export function exposeTo(scene: CombatantScene, entry: Condition): void {
  if (shrugsOff(scene, tagsOfCondition(entry))) return;
  const caughtOn = entry.disease?.caughtOn;
  const say = (face: number): string => (face <= (caughtOn ?? 0) ? "caught" : "spared");
  const avoided = entry.resist
    ? resists(scene, entry.resist, entry.name)
    : caughtOn !== undefined &&
      scene.roll({ id: `catch:${entry.id}`, label: entry.name, dice: dice(1), better: "high", say }) > caughtOn;
  if (!avoided) afflict(scene, entry.id);
}

/** A condition that is put on by hand. The Referee may overrule an immunity. */
export function impose(scene: CombatantScene, entry: Condition, resist = false): void {
  const bar = mealBar(scene, entry.id);
  if (bar) scene.refuse("too-many-meals", bar);
  const immunity = immunityTo(scene.sheet(), tagsOfCondition(entry));
  if (immunity) scene.refuse("immune", `${immunity}: immune to ${entry.name}.`);
  if (resist && !immunity) exposeTo(scene, entry);
  else
    gainCondition(scene, entry.id, rollDuration(scene, adopt(scene.combatant, scene.library, "conditions", entry.id)));
}

/** Puts a condition on a creature by hand, or takes it off. */
export function markCondition(scene: Stage, creature: Creature, ref: string, on: boolean): void {
  const entry = byId(scene.library.conditions, ref) ?? lookUp(creature.content, "conditions", ref);
  scene.title(`${creature.name}: ${entry?.name ?? ref}${on ? "" : " ended"}`);
  const marked = scene.as(creature);
  if (on) impose(marked, found(entry, "condition"));
  else dropWhere(creature.conditions, (held) => held.ref === ref);
}

export const addCondition = procedure(
  "add-condition",
  v.object({ ref: key, resist: flag() }),
  (scene, { ref, resist }) => {
    const entry = found(byId(scene.library.conditions, ref), "condition");
    scene.title(entry.name);
    impose(scene, entry, resist);
  },
);

/** Starts or stops the count of days toward a cure. Either way it begins again from 0. */
export const countRecovery = procedure(
  "count-recovery",
  v.object({ id: v.string(), counting: v.boolean() }),
  (scene, { id, counting }) => {
    scene.title(counting ? "Began a cure" : "Broke off a cure");
    Object.assign(found(byId(scene.character.conditions, id), "condition"), { counting, days: 0 });
  },
);
