import type { StatBlock } from "./world-entries.ts";

export const WALKING_KM = 30;

/** What a creature costs and gives as a companion. */
export type Keep = Required<Pick<StatBlock, "appetite" | "load" | "dailyKm" | "mount" | "wage">>;

/** The Red Zone's figures: 1 for an animal, 2 for an adult, and 1 more with Vigor 3. */
function usualAppetite({ robot, group, skills }: StatBlock): number {
  if (robot) return 0;
  return (group === "npc" || group === "humanoid" ? 2 : 1) + ((skills.physical ?? 0) >= 3 ? 1 : 0);
}

/** The stat block's figures, or else the rules for characters. A robot has no Endurance, so it goes by its Hits. */
export function keepOf(statBlock: StatBlock): Keep {
  const { robot, endurance, lifeblood } = statBlock;
  const {
    appetite = usualAppetite(statBlock),
    load = robot ? Math.floor(lifeblood / 2) : endurance,
    dailyKm = WALKING_KM,
    mount = false,
    wage = 0,
  } = statBlock;
  return { appetite, load, dailyKm, mount, wage };
}
