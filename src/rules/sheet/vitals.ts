import type { Combatant } from "../model/combatant.ts";
import type { CombatantSheet } from "./combatant-sheet.ts";
import { sheetOf } from "./sheet.ts";

export const VITALS = [
  ["endurance", "maxEndurance"],
  ["lifeblood", "maxLifeblood"],
] as const;

/** Points above a maximum go, so that they never soak damage. */
export function capVitals(combatant: Combatant, sheet: CombatantSheet = sheetOf(combatant)): void {
  for (const [pool, max] of VITALS) {
    if (combatant[pool].current > sheet[max].value) combatant[pool].current = sheet[max].value;
  }
}
