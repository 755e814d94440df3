import * as v from "valibot";
import { byId } from "../base/lists.ts";
import type { CombatantScene } from "../engine/scene.ts";
import { Blow } from "../model/blow.ts";
import type { Condition } from "../model/entries.ts";
import { CONDITION } from "../model/ids.ts";
import type { Outcome } from "../model/outcome.ts";
import { alike } from "../model/stacks.ts";
import { RULE_TEXTS } from "../rule-texts/packs.ts";
import { adoptConditionsOf, conditionsIn } from "../sheet/adopt.ts";
import { afflict } from "./afflict.ts";
import { aimOutcomes, applyOutcomes } from "./outcomes.ts";
import { resists, shrugsOff } from "./saves.ts";
import { PAST_ARMOR, suffer } from "./suffer.ts";

/** The conditions that these outcomes lead to, less those that every phone has. */
function copiesFor({ combatant, library }: CombatantScene, outcomes: readonly Outcome[]): Condition[] {
  const known = [...combatant.content.conditions, ...library.conditions];
  const refs = new Set(conditionsIn(outcomes));
  // A set's loop reaches what is added during it, so a condition's own conditions come too.
  for (const ref of refs) for (const next of conditionsIn(byId(known, ref))) refs.add(next);
  return [...refs]
    .flatMap((ref) => byId(known, ref) ?? [])
    .filter((entry) => !alike(entry, byId(RULE_TEXTS.conditions, entry.id)));
}

/** A blow of this combatant's. It shares nothing with any record, so it can be stored or sent. */
export function blowOf(scene: CombatantScene, parts: Omit<v.InferInput<typeof Blow>, "from" | "conditions">): Blow {
  const blow = v.parse(Blow, { ...parts, from: scene.combatant.name });
  return v.parse(Blow, { ...blow, conditions: copiesFor(scene, [...blow.wound, ...blow.outcomes]) });
}

/** The victim's half of a hit. Returns false if it was shrugged off or avoided. `switches` are the victim's own. */
export function landBlow(scene: CombatantScene, blow: Blow, switches?: readonly string[]): boolean {
  const { from, amount, tags, wound, burns, outcomes } = blow;
  const conditions = [...blow.conditions, ...scene.library.conditions];
  if (shrugsOff(scene, tags) || (blow.unless && resists(scene, blow.unless))) return false;
  adoptConditionsOf(scene.combatant, { ...scene.library, conditions }, [wound, outcomes]);
  const halved = blow.halvedBy && resists(scene, blow.halvedBy);
  const pierce = blow.pastArmor ? PAST_ARMOR : blow.pierce;
  if (amount > 0) suffer(scene, { tags, pierce, from, switches, amount: halved ? Math.floor(amount / 2) : amount });
  if (!scene.sheet().death) applyOutcomes(scene, wound);
  if (burns > 0) afflict(scene, CONDITION.burning, { amount: String(burns), unit: "rounds" });
  aimOutcomes({ self: scene, target: scene, aim: "target" }, outcomes);
  return true;
}
