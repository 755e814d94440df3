import { odds } from "../../base/odds.ts";
import type { Character } from "../../model/character.ts";
import type { Library } from "../../model/library.ts";
import type { TravelPlan } from "../../model/travel-plan.ts";
import { eat } from "../../sheet/eating.ts";
import { deriveSheet } from "../../sheet/sheet.ts";
import { weigh } from "../../sheet/weigh.ts";
import { resistSpec } from "../contamination/exposure.ts";
import { dailyKm, HEX_KM } from "./pace.ts";

export interface Journey {
  /** Days on the road, slowed by any Strain on the way. */
  days: number;
  /** Rations to eat every day, and the days that it then takes. */
  rationsNeeded: number;
  daysIfFed: number;
  /** The day of the journey, from 1, of the first missed meal and of death by hunger. */
  hungryOn?: number;
  deadOn?: number;
  /** The exact chance of gaining at least one Contamination level. */
  levelChance: number;
}

function walk(
  start: Character,
  library: Library,
  plan: TravelPlan,
  hexes: number,
  hotHexes: number,
  fed: boolean,
): Omit<Journey, "daysIfFed"> {
  const journey: Omit<Journey, "daysIfFed"> = { days: 0, rationsNeeded: 0, levelChance: 0 };
  let [character, km, hotSoFar, unscathed] = [start, 0, 0, 1];
  while (km < hexes * HEX_KM && !journey.deadOn) {
    const sheet = deriveSheet(character);
    journey.days += 1;
    km = Math.min(hexes * HEX_KM, km + dailyKm(character, sheet, library, plan).value);
    const hot = Math.floor((Math.ceil(km / HEX_KM) * hotHexes) / hexes);
    unscathed *= odds(weigh(sheet, resistSpec(character, plan.hotTarget))) ** (hot - hotSoFar);
    hotSoFar = hot;

    const fedAlready = journey.days === 1 && start.today.fed;
    const need = character.settings.hunger === "off" || fedAlready ? 0 : sheet.dailyNeed.value;
    const { rations, strain, hunger, ...night } = eat(character, character, need, { meal: fed ? "fed" : "rations" });
    journey.rationsNeeded += need;
    if (!night.fed) journey.hungryOn ??= journey.days;
    if (night.dead) journey.deadOn = journey.days;
    character = {
      ...character,
      rations,
      strain,
      hunger,
      fatigue: [],
      endurance: { ...character.endurance, current: sheet.maxEndurance.value },
    };
  }
  return { ...journey, levelChance: 1 - unscathed };
}

/** Walks the way in advance, with the hot hexes spread evenly along it, nobody lost and nothing foraged. */
export function planJourney(
  character: Character,
  library: Library,
  plan: TravelPlan,
  hexes: number,
  hotHexes: number,
): Journey {
  const outside: Character = { ...character, zone: "red", delve: undefined };
  const steady = { ...plan, forced: false, forage: false };
  const provisioned = walk(outside, library, steady, hexes, 0, true);
  return {
    ...walk(outside, library, steady, hexes, Math.min(hotHexes, hexes), false),
    rationsNeeded: provisioned.rationsNeeded,
    daysIfFed: provisioned.days,
  };
}
