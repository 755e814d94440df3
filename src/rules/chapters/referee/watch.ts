import * as v from "valibot";
import { flag, key, whole } from "../../base/fields.ts";
import { byId } from "../../base/lists.ts";
import { dice } from "../../base/notation.ts";
import { found } from "../../base/rule-error.ts";
import { bestAt, throwAs } from "../../core/party-throw.ts";
import { refereeProcedure } from "../../engine/procedure.ts";
import type { RefereeScene } from "../../engine/scene.ts";
import { PartyDay } from "../../model/character.ts";
import type { Desk } from "../../model/desk.ts";
import type { Foretold } from "../../model/journey.ts";
import { FIND_WAY, foresight } from "../road/party-throws.ts";
import { rollWeather } from "../road/weather.ts";
import { someoneWith } from "./creatures.ts";
import { chanceOfMeeting, meetOn, WANDERING } from "./rolls.ts";

/** With `turn` it is for wandering monsters, and otherwise for a day on the road. */
export const Watch = v.object({ terrain: key, of: v.optional(PartyDay), camped: flag(), turn: v.optional(whole(1)) });
type Watch = v.InferOutput<typeof Watch>;

/** Two players who each lead the same day bring one throw. */
export function hasWatched({ watched }: Desk, { of, turn }: Watch): boolean {
  return !turn && of !== undefined && watched?.party === of.party && watched.day === of.day;
}

/** The chance of an encounter, which is the Referee's to see. */
export const keepWatch = refereeProcedure("keep-watch", Watch, (scene, watch) => {
  const { of, turn, camped } = watch;
  const terrain = turn
    ? { id: WANDERING.terrain, name: "", encounter: WANDERING.chance }
    : found(byId(scene.library.terrains, watch.terrain), "terrain");
  scene.title(turn ? `Wandering monsters, Turn ${turn}` : `Encounters: ${terrain.name}`);
  if (hasWatched(scene.desk, watch)) return scene.note("That day's encounter has already been thrown for.");
  if (of && !turn) scene.desk.watched = of;
  if (!chanceOfMeeting(scene, terrain.encounter)) return;
  const say = (face: number): string => (face <= 3 ? "by day" : "by night");
  if (camped && scene.roll({ say, id: "hour", label: "When", dice: dice(1), better: "high" }) > 3)
    return scene.note("It passes the camp by.", "good");
  meetOn(scene, terrain.id);
});

function foretell({ desk }: RefereeScene, of: PartyDay, thrown: Partial<Foretold>): void {
  const { foretold } = desk;
  desk.foretold = { ...(foretold?.party === of.party && foretold.day === of.day && foretold), ...of, ...thrown };
}

/** With `of`, it is the weather that the party meets on that day. `survival` overrules the party's best `skill`. */
export const rollSecretWeather = refereeProcedure(
  "roll-secret-weather",
  v.object({ skill: v.optional(key), survival: v.optional(whole(-1, 99)), of: v.optional(PartyDay) }),
  (scene, { skill = "survival", survival, of }) => {
    scene.title("The day's weather");
    const weather = rollWeather(scene, () => {
      const call = { ...foresight(skill), label: "They see it coming" };
      const best = survival === undefined ? bestAt(scene.members, call) : undefined;
      const by = someoneWith(skill, survival ?? -1);
      return (best ? throwAs(scene, best) : scene.throw({ ...call, by, skill })).success === true;
    });
    if (weather !== "ordinary" && weather.text) scene.note(`${weather.name}: ${weather.text}`, "warn");
    if (of) foretell(scene, of, { weather });
  },
);

export const rollSecretWay = refereeProcedure("roll-secret-way", v.object({ of: PartyDay }), (scene, { of }) => {
  scene.title("Finding the way today");
  const { natural, weighed } = throwAs(scene, found(bestAt(scene.members, FIND_WAY), "traveller"));
  foretell(scene, of, { way: { natural, dm: weighed.dm } });
  scene.note("Terrain, weather and darkness are applied to it when they set out.");
});
