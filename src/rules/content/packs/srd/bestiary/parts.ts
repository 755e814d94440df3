import type { StatBlockInput } from "../../../../model/world-entries.ts";

const MOST_PARTS = 5;
const SHELLED = 3;

/** Adds what a cook can cut from it: meat for every 10 Lifeblood, blood for every 20, and carapace from Armor 3. */
export function withParts(statBlock: StatBlockInput): StatBlockInput {
  const { lifeblood, armor = 0, gear = [] } = statBlock;
  const parts = (ref: string, each: number): string[] =>
    Array.from({ length: Math.min(MOST_PARTS, Math.ceil(lifeblood / each)) }, () => ref);
  const shell = armor >= SHELLED ? parts("monster-carapace", 20) : [];
  return { ...statBlock, gear: [...parts("monster-meat", 10), ...parts("monster-blood", 20), ...shell, ...gear] };
}
