import * as v from "valibot";
import { byId } from "../../base/lists.ts";
import type { Character } from "../../model/character.ts";
import { ofKind } from "../../model/effect.ts";
import { armorWeight, inUse } from "../../model/item.ts";
import type { Library } from "../../model/library.ts";
import { TravelPlan } from "../../model/travel-plan.ts";
import type { Vehicle } from "../../model/world-entries.ts";
import type { Sheet } from "../../sheet/sheet.ts";
import { type Derived, total } from "../../sheet/stat.ts";

export const HEX_KM = 10;
const DAILY_KM = { foot: 30, vehicle: 100 };

/** Yesterday's choices, or a first day's. Only a ruined world has unusual weather. */
export function lastPlan({ travel, settings }: Character): TravelPlan {
  return travel?.plan ?? v.parse(TravelPlan, { weather: settings.skills.includes("survival") });
}

/** The setting's vehicles, and the one in use wherever it came from. */
export function vehiclesFor(library: Library, { settings }: Character, current?: string): Vehicle[] {
  return library.vehicles.filter(
    ({ id, presets }) => id === current || !presets?.length || presets.includes(settings.preset),
  );
}

/** Kilometres in a day, with what each cause adds or takes. It is rounded down once, at the end. */
export function dailyKm(character: Character, sheet: Sheet, library: Library, plan: TravelPlan): Derived {
  const vehicle = byId(library.vehicles, plan.vehicle ?? "");
  const terrain = byId(library.terrains, plan.terrain);
  const factors: [label: string, times: number, over: number][] = [];
  const eased = plan.way === "road" || (vehicle ? vehicle.water : plan.way === "trail");
  if (terrain && !eased && terrain.percent < 100) factors.push([terrain.name, terrain.percent, 100]);
  if (!vehicle) {
    const halvings = ofKind(sheet.effects, "stat").filter(
      ({ effect }) => effect.stat === "speed" && effect.op === "halve",
    );
    for (const { source } of halvings) factors.push([source, 1, 2]);
    // Load and heavy armor halve it once between them.
    const plated = character.items.some(
      (item) => inUse(item) && item.protection !== undefined && armorWeight(item) === "heavy",
    );
    if (plated && sheet.load.state === "fine") factors.push(["Heavy armor", 1, 2]);
    if (plan.forced) factors.push(["Forced march", 2, 1]);
  }
  if (plan.forage) factors.push(["Foraging", 2, 3]);

  const base = vehicle ? DAILY_KM.vehicle : DAILY_KM.foot;
  const reasons = [{ label: vehicle?.name ?? "On foot", value: base }];
  let [top, bottom] = [base, 1];
  for (const [label, times, over] of factors) {
    [top, bottom] = [top * times, bottom * over];
    reasons.push({ label, value: Math.max(1, Math.floor(top / bottom)) - total(reasons).value });
  }
  return total(reasons);
}
