export const RANKS = ["Experienced", "Expert", "Master", "Grandmaster", "Legend"] as const;
export const XP_PER_RANK = 5;

/** How many times a character with this much earned XP has risen in Rank. */
export function risesEarned(xp: number): number {
  return Math.min(RANKS.length - 1, Math.floor(xp / XP_PER_RANK));
}

export function rankOf(xp: number): string {
  return RANKS[risesEarned(xp)] ?? RANKS[0];
}

export function advancesOwed({ xp, advances }: { xp: number; advances?: number }): number {
  return Math.max(0, risesEarned(xp) - (advances ?? risesEarned(xp)));
}

/** Undefined at the top Rank. */
export function xpToNextRank(xp: number): number | undefined {
  return risesEarned(xp) < RANKS.length - 1 ? XP_PER_RANK - (xp % XP_PER_RANK) : undefined;
}
