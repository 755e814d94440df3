import type { Character } from "./character.ts";
import { deriveSheet, type Sheet } from "./sheet.ts";

/** When an effect that raised a maximum ends, or one that lowers it begins, the points above it go. */
export function fitVitals(character: Character, before: Character, now: Sheet): void {
  for (const [pool, max] of [
    ["endurance", "maxEndurance"],
    ["lifeblood", "maxLifeblood"],
  ] as const) {
    if (character[pool].current <= now[max].value) continue;
    const bonusFell = now[max].value - character[pool].max < deriveSheet(before)[max].value - before[pool].max;
    if (bonusFell) character[pool].current = now[max].value;
  }
}
