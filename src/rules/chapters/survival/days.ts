import * as v from "valibot";
import { whole } from "../../base/fields.ts";
import { plural } from "../../base/words.ts";
import { dyingBar, refuseIfDying } from "../../core/recovery.ts";
import { ANY, TIMED, type Which } from "../../core/tolls.ts";
import { procedure } from "../../engine/procedure.ts";
import type { Scene, Stage } from "../../engine/scene.ts";
import { forecast } from "../../sheet/eating.ts";
import { type DayPlan, ORDINARY_DAY, playDay } from "./end-day.ts";

export const MOST_DAYS = 180;

/** A toll with no set end is played once in an action, however many days that takes. */
function tollsFor(day: number): Which {
  return day === 1 ? ANY : TIMED;
}

function fedDays(scene: Scene, days: number): number {
  const { character } = scene;
  if (character.settings.hunger === "off") return days;
  return forecast(character, scene.sheet().dailyNeed.value, days).filter((day) => day.tone === "good").length;
}

/** Going hungry for a task needs the Referee's word. Ask before any dice, so that a refusal discards no throw. */
export function refuseIfUnfedFor(scene: Scene, days: number): void {
  refuseIfDying(scene);
  const fed = fedDays(scene, days);
  if (fed < days)
    scene.refuse(
      "too-little-food",
      `That takes ${plural(days, "day")}, and out here you have food for ${fed}. A Safe Zone would feed you.`,
    );
}

/** Days spent on a task. They are real days, with their meals. Returns whether the worker saw them all out. */
export function spendDays(scene: Scene, days: number): boolean {
  const fed = fedDays(scene, days);
  if (fed < days) scene.note(`That takes ${plural(days, "day")}, and you have food for ${fed}.`, "warn");
  let day = 1;
  for (; day <= days && !dyingBar(scene.character, scene.sheet()); day++)
    if (!playDay(scene, { ...ORDINARY_DAY, busy: true }, tollsFor(day))) break;
  scene.explain("rations", "Rations");
  const done = day > days && !dyingBar(scene.character, scene.sheet());
  if (!done) scene.note("The work is left unfinished.", "bad");
  return done;
}

/** What has come up that the player should see before more time goes by. */
function reasonToStop(scene: Scene, plan: DayPlan, mutationsBefore: string): string | undefined {
  if (scene.character.mutations.map((held) => held.id).join() !== mutationsBefore) return "A mutation has appeared.";
  return plan.meal !== "fed" && fedDays(scene, 1) === 0 ? "There is no full meal for tomorrow." : undefined;
}

/** The `day`th of several. `over` if no more can follow it, or else any reason to ask before the next. */
export function passOneOfSeveral(scene: Scene, day: number, foraged: boolean): { over?: boolean; reason?: string } {
  const plan: DayPlan = { ...ORDINARY_DAY, meal: foraged ? "fed" : "rations" };
  const mutations = scene.character.mutations.map((held) => held.id).join();
  if (!playDay(scene, plan, tollsFor(day))) return { over: true };
  scene.explain("rations", "Rations");
  const { death, mortalThrowDue } = scene.sheet();
  return death || mortalThrowDue ? { over: true } : { reason: reasonToStop(scene, plan, mutations) };
}

/** Whether the player goes on after `day` of `days`, in spite of `reason`. */
export function goesOn(stage: Stage, day: number, days: number, reason?: string): boolean {
  if (day === days) return false;
  if (!reason || stage.offer("go-on", `Go on: ${plural(days - day, "day")} left`)) return true;
  stage.note(`Stopped after ${day} of ${days} days. ${reason}`, "warn");
  return false;
}

export function daysTitle(days: number): string {
  return days === 1 ? "A day passes" : `${days} days pass`;
}

function letDaysPass(scene: Scene, days: number, foraged: boolean): void {
  scene.deed(daysTitle(days), `${plural(days, "day")} passed`);
  refuseIfDying(scene);
  for (let day = 1; day <= days; day++) {
    const { over, reason } = passOneOfSeveral(scene, day, foraged);
    if (over || !goesOn(scene, day, days, reason)) return;
  }
}

export const passDays = procedure(
  "pass-days",
  v.object({ days: whole(1, MOST_DAYS), foraged: v.optional(v.boolean(), false) }),
  (scene, { days, foraged }) => letDaysPass(scene, days, foraged),
);
