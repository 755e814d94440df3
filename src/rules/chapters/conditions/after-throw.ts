import { dropWhere } from "../../base/lists.ts";
import { diceOf } from "../../base/notation.ts";
import { CRITICAL_MARGIN, stars } from "../../base/odds.ts";
import type { CombatantScene, Thrown } from "../../engine/scene.ts";
import { isCharacter } from "../../model/combatant.ts";
import { ofKind } from "../../model/effect.ts";
import type { Condition } from "../../model/entries.ts";
import { lookUp } from "../../rule-texts/packs.ts";
import { offerDiseases } from "./diseases.ts";

const BOTCHES_TO_FIZZLE = 2;

/** Counts one use off each condition that has a number of them and that `counts` picks out. */
export function countUse({ combatant }: CombatantScene, counts: (entry: Condition) => boolean): void {
  for (const held of combatant.conditions) {
    const entry = lookUp(combatant.content, "conditions", held.ref);
    if (entry?.uses && counts(entry)) held.uses = (held.uses ?? entry.uses.times) - 1;
  }
  dropWhere(combatant.conditions, (held) => held.uses === 0);
}

/** What any throw can set off, whichever procedure made it. */
export function afterThrow(scene: CombatantScene, thrown: Thrown): void {
  const { combatant } = scene;
  const { tags, active } = thrown.weighed;
  const due = { any: true, success: thrown.success, "natural-12": thrown.natural === 12 };
  for (const { from, source, effect } of ofKind(active, "remind")) {
    if (!due[effect.at]) continue;
    scene.note(`${source}: ${effect.text}`);
    if (effect.roll) scene.roll({ id: `${from}/reminder`, label: source, dice: diceOf(effect.roll), better: "high" });
  }
  countUse(scene, ({ uses }) => uses !== undefined && tags.includes(uses.on));

  if (!isCharacter(combatant)) return;
  if (tags.includes("melee") && stars(thrown) >= CRITICAL_MARGIN) offerDiseases(scene, "melee-by-6");
  if (tags.includes("knowledge") && thrown.natural === 2 && !tags.includes("disease")) {
    combatant.botches = (combatant.botches + 1) % BOTCHES_TO_FIZZLE;
    if (combatant.botches === 0) offerDiseases(scene, "two-botches");
  }
}
