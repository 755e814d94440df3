import * as v from "valibot";
import { list, name } from "../../base/fields.ts";
import { procedure, tableProcedure } from "../../engine/procedure.ts";
import { type Character, PartyDay } from "../../model/character.ts";
import { DayPlan, finishDay, refuseIfUnready } from "../survival/end-day.ts";

export const PartysDay = v.object({ of: PartyDay, plan: v.optional(DayPlan, {}) });

/** Two players who each end the same day of the party's end it once. */
export function hasEnded({ partyDay }: Character, { party, day }: PartyDay): boolean {
  return partyDay?.party === party && partyDay.day >= day;
}

/** One member's meal and night. */
export const endPartyDay = procedure("end-party-day", PartysDay, (scene, { of, plan }) => {
  const { character } = scene;
  scene.title(`End day ${of.day} with the party`);
  if (hasEnded(character, of)) return scene.note("That day has already ended.");
  refuseIfUnready(scene, plan);
  const { day } = character;
  finishDay(scene, plan);
  if (character.day > day) character.partyDay = of;
});

export const endDayTogether = tableProcedure(
  "end-day-together",
  v.object({ ...PartysDay.entries, who: list(name) }),
  (scene, { who, ...day }) => {
    scene.title(`End day ${day.of.day} together`);
    const here = who.flatMap((id) => scene.characters[id] ?? []).map((character) => scene.as(character));
    const dead = here.filter((each) => each.sheet().death).map(({ character }) => character.id);
    // Before anyone's dice, so that a refusal discards no throw.
    for (const each of here) if (!dead.includes(each.character.id)) refuseIfUnready(each, day.plan);
    for (const id of who) if (!dead.includes(id)) scene.call(id, endPartyDay, day);
  },
);
