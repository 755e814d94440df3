import * as v from "valibot";
import { flag, list, name, whole } from "../../base/fields.ts";
import { plural } from "../../base/words.ts";
import { refuseIfDying } from "../../core/recovery.ts";
import { procedure, tableProcedure } from "../../engine/procedure.ts";
import type { Scene, Stage } from "../../engine/scene.ts";
import { type Character, PartyDay } from "../../model/character.ts";
import { daysTitle, goesOn, MOST_DAYS, passOneOfSeveral } from "../survival/days.ts";
import { DayPlan, finishDay, refuseIfUnready } from "../survival/end-day.ts";

export const PartysDay = v.object({ of: PartyDay, plan: v.optional(DayPlan, {}) });

/** Two players who each end the same day of the party's end it once. */
export function hasEnded({ partyDay }: Character, { party, day }: PartyDay): boolean {
  return partyDay?.party === party && partyDay.day >= day;
}

export function markEnded(scene: Scene, of: PartyDay): void {
  scene.character.partyDay = of;
  // A character's own count goes on from before the party, and the header shows the party's.
  if (scene.character.day !== of.day + 1) scene.explain("day", "Days passed");
}

/** One member's meal and night. */
export const endPartyDay = procedure("end-party-day", PartysDay, (scene, { of, plan }) => {
  const { character } = scene;
  scene.deed("End", "Ended", `day ${of.day} with the party`);
  if (hasEnded(character, of)) return scene.note("That day has already ended.");
  refuseIfUnready(scene, plan);
  const { day } = character;
  finishDay(scene, plan);
  if (character.day > day) markEnded(scene, of);
});

function living(stage: Stage, who: readonly string[]): string[] {
  return who.filter((id) => !stage.characters[id] || !stage.as(stage.characters[id]).sheet().death);
}

/** `own` has the plans of those whose day is not like the rest's. */
export const endDayTogether = tableProcedure(
  "end-day-together",
  v.object({ ...PartysDay.entries, who: list(name), own: v.optional(v.record(name, DayPlan), {}) }),
  (scene, { who, of, plan, own }) => {
    scene.deed("End", "Ended", `day ${of.day} together`);
    const sleepers = living(scene, who);
    // Before anyone's dice, so that a refusal discards no throw.
    for (const each of sleepers.flatMap((id) => scene.characters[id] ?? []))
      refuseIfUnready(scene.as(each), own[each.id] ?? plan);
    for (const id of sleepers) scene.call(id, endPartyDay, { of, plan: own[id] ?? plan });
  },
);

/** `of` is the first of them. */
export const PartysDays = v.object({ of: PartyDay, days: whole(1, MOST_DAYS), foraged: flag() });

export function lastOf({ of, days }: v.InferOutput<typeof PartysDays>): PartyDay {
  return { ...of, day: of.day + days - 1 };
}

/** Any of them that the character has ended already are left out. */
export const passPartyDays = procedure("pass-party-days", PartysDays, (scene, args) => {
  const { partyDay, day } = scene.character;
  const { of, foraged } = args;
  const first = partyDay && hasEnded(scene.character, of) ? partyDay.day + 1 : of.day;
  const days = lastOf(args).day - first + 1;
  if (days < 1) {
    scene.title("Days with the party");
    return scene.note("Those days have already ended.");
  }
  scene.deed(daysTitle(days), `${plural(days, "day")} passed`);
  refuseIfDying(scene);
  // The party has lived these days already, so only a fall stops them.
  for (let nth = 1; nth <= days; nth++) if (passOneOfSeveral(scene, nth, foraged).over) break;
  const passed = scene.character.day - day;
  if (passed > 0) markEnded(scene, { ...of, day: first + passed - 1 });
});

/** Those on this phone stop as one, so that the party keeps one day count. The rest are called for the days that passed. */
export const passDaysTogether = tableProcedure(
  "pass-days-together",
  v.object({ ...PartysDays.entries, who: list(name) }),
  (stage, { who, of, days, foraged }) => {
    stage.deed(daysTitle(days), `${plural(days, "day")} passed`);
    const waiting = living(stage, who);
    const here = waiting.flatMap((id) => stage.characters[id] ?? []).map((each) => stage.as(each));
    for (const each of here) refuseIfDying(each);
    const lived = new Map<Scene, number>();
    let passed = 0;
    let going = true;
    while (going) {
      const today = { ...of, day: of.day + passed++ };
      const reasons: string[] = [];
      for (const each of here.filter(({ character }) => !hasEnded(character, today))) {
        const { day, name } = each.character;
        const nth = (lived.get(each) ?? 0) + 1;
        lived.set(each, nth);
        const { over, reason } = passOneOfSeveral(each, nth, foraged);
        if (each.character.day > day) markEnded(each, today);
        if (over) going = false;
        if (reason) reasons.push(`${name}: ${reason}`);
      }
      going &&= goesOn(stage, passed, days, reasons.join(" "));
    }
    for (const id of waiting) if (!stage.characters[id]) stage.call(id, passPartyDays, { of, foraged, days: passed });
  },
);
