import { DAMAGE_ROW } from "../model/ids.ts";
import type { CraftHarm } from "../model/table.ts";

/** What a row of a damage table does, by the row's id, unless the row has a `craft` record of its own. */
export const CRAFT_DAMAGE: Record<"vehicle" | "ship", Record<string, CraftHarm>> = {
  vehicle: {
    [DAMAGE_ROW.breach]: { sinks: 1 },
    [DAMAGE_ROW.crew]: { crew: 2 },
    [DAMAGE_ROW.weapon]: { weapon: true },
    [DAMAGE_ROW.locomotion]: { out: true },
    [DAMAGE_ROW.powerPlant]: { out: true },
    [DAMAGE_ROW.critical]: { critical: true },
    [DAMAGE_ROW.knockedOut]: { out: true, beyondRepair: true },
    [DAMAGE_ROW.destroyed]: { out: true, beyondRepair: true, crew: 5, bailOut: 8 },
  },
  ship: {
    [DAMAGE_ROW.sensors]: { aim: -2 },
    [DAMAGE_ROW.drive]: { drive: true },
    [DAMAGE_ROW.weapon]: { weapon: true },
    [DAMAGE_ROW.crew]: { crew: 4 },
    [DAMAGE_ROW.knockedOut]: { out: true, beyondRepair: true },
    [DAMAGE_ROW.destroyed]: { out: true, beyondRepair: true },
  },
};
