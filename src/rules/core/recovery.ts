import { clamp } from "../base/numbers.ts";
import { type CombatantScene, hasCharacter } from "../engine/scene.ts";
import type { Combatant } from "../model/combatant.ts";
import type { Outcome } from "../model/outcome.ts";
import type { CombatantSheet } from "../sheet/combatant-sheet.ts";
import { shiftBody } from "../sheet/gauges.ts";

/** Never past the maximum, and never down to it from above. */
export function heal(scene: CombatantScene, pool: "endurance" | "lifeblood", amount: number): void {
  const sheet = scene.sheet();
  const max = pool === "endurance" ? sheet.maxEndurance : sheet.maxLifeblood;
  const gain = clamp(max.value - scene.combatant[pool].current, 0, amount);
  if (gain > 0 && sheet.locks.healing && pool === "lifeblood")
    scene.note(`${sheet.locks.healing} stops you healing.`, "warn");
  else shiftBody(scene.combatant, pool, gain);
}

export function tire(combatant: Combatant, cause: Combatant["fatigue"][number]): void {
  if (!combatant.fatigue.includes(cause)) combatant.fatigue.push(cause);
}

/** Why it can neither rest nor be healed, if there is a reason. */
export function dyingBar({ name }: Combatant, { death, mortalThrowDue }: CombatantSheet): string | undefined {
  if (death) return `${name} is dead.`;
  return mortalThrowDue ? "The Mortal Wound throw comes first." : undefined;
}

/** The sides of the companions for whom time passes. One with a Mortal Wound throw due waits for it. */
export function companionsOf(scene: CombatantScene): CombatantScene[] {
  const sides = hasCharacter(scene) ? scene.character.companions.map((companion) => scene.as(companion)) : [];
  return sides.filter((side) => !dyingBar(side.combatant, side.sheet()));
}

export function refuseIfDying(scene: CombatantScene): void {
  const bar = dyingBar(scene.combatant, scene.sheet());
  if (bar) scene.refuse("dying", bar);
}

/** For healing that the player chooses. Call it before any dice are rolled or goods spent. */
export function refuseIfPastHealing(scene: CombatantScene, outcomes: readonly Outcome[]): void {
  const heals = outcomes.some((each) => each.kind === "gain" && ["endurance", "lifeblood"].includes(each.pool));
  const cures = outcomes.some((each) => each.kind === "cure");
  if (heals || (cures && scene.sheet().death)) refuseIfDying(scene);
}

export function isInjured(scene: CombatantScene): boolean {
  const { maxEndurance, maxLifeblood } = scene.sheet();
  return (
    scene.combatant.endurance.current < maxEndurance.value || scene.combatant.lifeblood.current < maxLifeblood.value
  );
}
