import type { Character } from "../model/character.ts";
import { ARTISAN_ID } from "../rule-texts/artisan.ts";

export const TIER_NAMES = ["Untrained", "Basic", "Advanced"] as const;

/** 0 without the trait, 1 for Basic and 2 for Advanced. */
export function tierIn({ traits }: Character, craft: string): number {
  return Math.min(2, traits.filter(({ ref, detail }) => ref === ARTISAN_ID && detail.toLowerCase() === craft).length);
}

export function craftsOf({ traits }: Character): string[] {
  return [
    ...new Set(traits.flatMap(({ ref, detail }) => (ref === ARTISAN_ID && detail ? [detail.toLowerCase()] : []))),
  ];
}

export function hasCook(character: Character): boolean {
  return character.settings.cook || tierIn(character, "cooking") > 0;
}

/** What is left to spend on crafting. Earned XP, which sets Rank, never falls. */
export function xpToSpend({ xp, craftXp }: Character): number {
  return xp + craftXp;
}
