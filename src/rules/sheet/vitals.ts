import type { Character } from "../model/character.ts";
import { deriveSheet, type Sheet } from "./sheet.ts";

export const VITALS = [
  ["endurance", "maxEndurance"],
  ["lifeblood", "maxLifeblood"],
] as const;

/** Points above a maximum go, so that they never soak damage. */
export function capVitals(character: Character, sheet: Sheet = deriveSheet(character)): void {
  for (const [pool, max] of VITALS) {
    if (character[pool].current > sheet[max].value) character[pool].current = sheet[max].value;
  }
}
