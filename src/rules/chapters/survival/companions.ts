import { ROUNDS } from "../../base/time.ts";
import { companionsOf } from "../../core/recovery.ts";
import { outlastTolls, runTimers, type Which } from "../../core/tolls.ts";
import type { Scene } from "../../engine/scene.ts";
import { keepOf } from "../../model/keep.ts";
import { livingCompanions } from "../../sheet/companions.ts";
import { shift } from "../../sheet/gauges.ts";
import { STARVATION } from "../../sheet/hunger.ts";
import { runCourses } from "../conditions/diseases.ts";
import { spendNight } from "./rest.ts";

/** Companions starve by the SRD's rule, whichever their owner's table uses. */
export function countMissedMeals(scene: Scene, unfed: readonly string[]): void {
  for (const companion of livingCompanions(scene.character)) {
    if (!unfed.includes(companion.id)) {
      delete companion.daysUnfed;
      continue;
    }
    companion.daysUnfed = (companion.daysUnfed ?? 0) + 1;
    if (companion.daysUnfed >= STARVATION.dead) companion.death = "Starvation";
    else if (companion.daysUnfed === 1) scene.note(`${companion.name} goes hungry: half pace until fed.`, "bad");
  }
}

/** Their wages, their tolls and their night. They sleep even when their owner keeps watch. */
export function endCompanionsDay(scene: Scene, tolls: Which): void {
  const { character } = scene;
  for (const { name, statBlock } of livingCompanions(character)) {
    const { wage } = keepOf(statBlock);
    if (character.money >= 0 && wage > character.money) scene.note(`${name}'s wage puts you in debt.`, "warn");
    shift(character, "money", -wage);
  }
  for (const side of companionsOf(scene)) {
    if (!outlastTolls(side, tolls)) continue;
    runTimers(side, ROUNDS.days);
    if (side.sheet().death) continue;
    spendNight(side, true);
    runCourses(side, true);
  }
}
