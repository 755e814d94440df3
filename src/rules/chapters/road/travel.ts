import { byId } from "../../base/lists.ts";
import { dice } from "../../base/notation.ts";
import { clamp, sum } from "../../base/numbers.ts";
import { plural } from "../../base/words.ts";
import { applyOutcomes } from "../../core/outcomes.ts";
import { partyThrow } from "../../core/party-throw.ts";
import { refuseIfDying, tire } from "../../core/recovery.ts";
import { rollTable } from "../../core/tables.ts";
import { outlastTolls } from "../../core/tolls.ts";
import { sayPlainly, sayWith } from "../../engine/dice-steps.ts";
import { procedure } from "../../engine/procedure.ts";
import type { Roller, Scene } from "../../engine/scene.ts";
import { CONDITION, ITEM, TABLE } from "../../model/ids.ts";
import { stacksOf, takeFrom } from "../../model/item.ts";
import type { Library } from "../../model/library.ts";
import { survivalOr } from "../../model/settings.ts";
import { TravelPlan } from "../../model/travel-plan.ts";
import type { Vehicle } from "../../model/world-entries.ts";
import type { Modifier } from "../../sheet/weigh.ts";
import { walkHotHexes } from "../contamination/exposure.ts";
import { ORDINARY_DAY, playDay, warnOfTomorrow } from "../survival/end-day.ts";
import { comeUp } from "../survival/rest.ts";
import { dailyKm, HEX_KM } from "./pace.ts";

export const FORAGE_TARGET = 5;
const MARCH_TARGET = 4;
const CAMP_TARGET = 6;

/** The units of fuel in one refill, which by house rule lasts a day. */
export function fuelPerDay(library: Library, vehicle: Vehicle): number {
  const { price = 1, bundle = 1 } = byId(library.items, ITEM.fuel) ?? {};
  return Math.ceil((vehicle.fuel * bundle) / Math.max(1, price));
}

export function isUnusualWeather(scene: Roller): boolean {
  const face = scene.roll({
    id: "weather",
    label: "Weather",
    dice: dice(1),
    better: "high",
    say: (rolled) => (rolled === 1 ? "unusual" : "ordinary"),
  });
  return face === 1;
}

/** Returns whether the weather is bad. */
function meetWeather(scene: Scene): boolean {
  if (!isUnusualWeather(scene)) return false;
  const foresight = { id: "foresight", label: "See it coming", target: 6, say: sayPlainly("Sheltered", "Caught out") };
  const sheltered = partyThrow(scene, [survivalOr(scene.character.settings, "knowledge")], foresight).success;
  const proofed = scene.sheet().locks.weather;
  // A row's text tells what to throw and suffer, which is wrong for someone it cannot reach.
  const { outcomes } = rollTable(scene, TABLE.weather, { quiet: sheltered || proofed !== undefined });
  if (sheltered || proofed)
    scene.note(sheltered ? "You reach shelter in time." : `${proofed} keeps it off you.`, "good");
  else applyOutcomes(scene, outcomes);
  return true;
}

function staysOnCourse(scene: Scene, plan: TravelPlan, badWeather: boolean): boolean {
  const terrain = byId(scene.library.terrains, plan.terrain);
  if (!terrain || plan.way !== "wild" || plan.shore || byId(scene.library.vehicles, plan.vehicle ?? "")?.water)
    return true;
  const modifiers = [
    ...(badWeather ? [{ label: "Bad weather", value: -1 }] : []),
    ...(plan.dark ? [{ label: "Travel by night", value: -2 }] : []),
  ];
  const call = { id: "find-way", label: "Find the way", target: terrain.lost, tags: ["navigate"], modifiers };
  return partyThrow(scene, ["knowledge"], { ...call, say: sayWith("On course", "Lost") }).success === true;
}

export function forageModifiers({ party: mouths, foragers }: Pick<TravelPlan, "party" | "foragers">): Modifier[] {
  const modifiers = [
    { label: `${foragers} foragers`, value: clamp(Math.floor((foragers - 1) / 2), 0, 3) },
    { label: `${mouths} to feed`, value: -clamp(mouths - 3, 0, 3) },
  ];
  return modifiers.filter(({ value }) => value !== 0);
}

function forage(scene: Scene, plan: TravelPlan): void {
  const skills = [survivalOr(scene.character.settings, "knowledge"), "knowledge"];
  const call = {
    id: "forage",
    label: "Forage",
    target: FORAGE_TARGET,
    tags: ["forage"],
    modifiers: forageModifiers(plan),
  };
  if (partyThrow(scene, skills, { ...call, say: sayPlainly("Found food", "Nothing found") }).success)
    scene.character.today.fed = true;
}

function enduresMarch(scene: Scene, daysBefore: number): boolean {
  const modifiers = daysBefore > 0 ? [{ label: `Day ${daysBefore + 1} of the march`, value: -daysBefore }] : [];
  const call = {
    id: "forced-march",
    label: "Forced march",
    skill: "physical",
    target: MARCH_TARGET,
    tags: ["resist"],
    modifiers,
  };
  return scene.throw({ ...call, say: sayWith("Still fresh", "Fatigued") }).success === true;
}

export const travelDay = procedure("travel-day", TravelPlan, (scene, plan) => {
  const { character, library } = scene;
  const vehicle = byId(library.vehicles, plan.vehicle ?? "");
  const forced = plan.forced && !vehicle;
  const { km: kmBefore = 0, marchDays = 0 } = character.travel ?? {};
  scene.title(`Travel, day ${character.day}`);
  refuseIfDying(scene);
  if (forced && plan.forage) scene.refuse("forage-on-march", "You cannot forage on a forced march.");
  if (
    forced &&
    scene.sheet().statuses.some(({ entry }) => entry.id === CONDITION.fatigued || entry.id === CONDITION.starving)
  ) {
    scene.refuse("fatigued", "You are too Fatigued for a forced march.");
  }
  const fuel = vehicle ? fuelPerDay(library, vehicle) : 0;
  const carried = sum(stacksOf(character.items, ITEM.fuel).map((stack) => stack.quantity));
  if (carried < fuel) scene.refuse("too-little-fuel", `A day's driving takes ${fuel} Fuel, and you carry ${carried}.`);
  if (!outlastTolls(scene)) return;
  takeFrom(stacksOf(character.items, ITEM.fuel), fuel);
  comeUp(character);
  if (character.zone === "safe") scene.note("You leave the Safe Zone.");
  character.zone = "red";

  const pace = dailyKm(character, scene.sheet(), library, plan).value;
  const onCourse = staysOnCourse(scene, plan, plan.weather && meetWeather(scene));
  const km = onCourse ? pace : 0;
  scene.tell({ kind: "travel", name: byId(library.terrains, plan.terrain)?.name, amount: km });
  scene.note(
    onCourse
      ? `You cover ${km} km, or ${plural(km / HEX_KM, "hex", "hexes")}.`
      : `You wander ${pace} km, and the Referee says where to.`,
    onCourse ? "good" : "bad",
  );
  if (plan.forage) forage(scene, plan);
  if (character.settings.contaminationLevels) walkHotHexes(scene, plan.hotHexes, plan.hotTarget, false);
  character.travel = { plan, km: kmBefore + km, marchDays };
  const { death, mortalThrowDue } = scene.sheet();
  if (death || mortalThrowDue) return;

  const tired = forced && !enduresMarch(scene, marchDays);
  if (plan.camp)
    scene.throw({
      id: "make-camp",
      label: "Make camp",
      skill: plan.camp,
      target: CAMP_TARGET,
      say: sayPlainly("No visitors", "Keep good watch"),
    });
  if (!playDay(scene, { ...ORDINARY_DAY, busy: true, badAir: plan.badAir, sleepless: plan.longWatch })) return;
  // It has to outlast this night's sleep, or it could never stop tomorrow's march.
  if (tired) tire(character, "exertion");
  character.travel.marchDays = forced ? marchDays + 1 : 0;
  warnOfTomorrow(scene);
});
