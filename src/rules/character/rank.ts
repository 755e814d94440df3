export const RANKS = ["Experienced", "Expert", "Master", "Grandmaster", "Legend"] as const;
export const XP_PER_RANK = 5;

/** How many times a character with this much earned XP has risen in Rank. */
export function risesEarned(xp: number): number {
  return Math.min(RANKS.length - 1, Math.floor(xp / XP_PER_RANK));
}

export function rankOf(xp: number): string {
  return RANKS[risesEarned(xp)] ?? RANKS[0];
}
