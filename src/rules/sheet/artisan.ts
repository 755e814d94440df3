import { slug } from "../base/words.ts";
import type { Character } from "../model/character.ts";
import { lookUp } from "../rule-texts/packs.ts";

export const TIER_NAMES = ["Untrained", "Basic", "Advanced"] as const;

/** A craft is listed once for each tier. */
function tiers({ traits, content }: Character): string[] {
  return traits.flatMap(({ ref, detail }) =>
    (lookUp(content, "traits", ref)?.effects ?? []).flatMap((effect) =>
      effect.kind === "craft" && (effect.craft || detail) ? [effect.craft ?? slug(detail)] : [],
    ),
  );
}

/** 0 without the trait, 1 for Basic and 2 for Advanced. */
export function tierIn(character: Character, craft: string): number {
  return Math.min(2, tiers(character).filter((each) => slug(each) === slug(craft)).length);
}

export function craftsOf(character: Character): string[] {
  return [...new Set(tiers(character))];
}

export function isCook(character: Character): boolean {
  return tierIn(character, "cooking") > 0;
}

/** What is left to spend on crafting. Earned XP, which sets Rank, never falls. */
export function xpToSpend({ xp, craftXp }: Character): number {
  return xp + craftXp;
}
