import { ROUNDS } from "../base/time.ts";
import type { Character } from "../model/character.ts";
import { type EffectOf, ofKind, type Refresh } from "../model/effect.ts";
import type { Sheet } from "./sheet.ts";

export const REFRESH_WORDS: Record<Refresh, string> = {
  fight: "once a fight",
  break: "once between breaks",
  night: "once a day",
  week: "once a week",
};

export function isSpent(character: Character, key: string): boolean {
  return character.spent.some((each) => each.key === key);
}

/** With no `refresh`, it is never used up. */
export function spend(character: Character, key: string, refresh: Refresh | undefined): void {
  if (!refresh || isSpent(character, key)) return;
  character.spent.push({ key, refresh, ...(refresh === "week" ? { rounds: 7 * ROUNDS.days } : {}) });
}

export interface Ability {
  key: string;
  source: string;
  effect: EffectOf<"ability">;
  spent: boolean;
}

export function abilitiesOf(character: Character, sheet: Sheet): Ability[] {
  const abilities = ofKind(sheet.effects, "ability").map(({ source, effect }) => {
    const key = `${source}/${effect.label}`;
    return [key, { key, source, effect, spent: isSpent(character, key) }] as const;
  });
  return [...new Map(abilities).values()];
}
