import type { TableInput } from "../../../../model/table.ts";
import { table } from "../../../shorthand/rows.ts";

export const CONTAMINATION_INTENSITY: TableInput = table(
  { id: "contamination-intensity", name: "Contamination intensity", dice: "1D" },
  [
    [1, "Faint", "The weeds grow in odd colours. Survival 4+ resists it."],
    [[2, 4], "Tainted", "The air tastes of coins, and no birds sing. Survival 6+ resists it."],
    [5, "Hot", "Puddles glow after dark. Survival 8+ resists it."],
    [6, "Searing", "The ground is glass, and it hums. Survival 10+ resists it."],
  ],
);

export const MONSTER_MUTATIONS: TableInput = table(
  {
    id: "monster-mutations",
    name: "Monster mutations",
    dice: "2D",
    text: "Rolling one that the creature has already takes it away.",
  },
  [
    [2, "Bright mind", "It thinks, talks and bargains, with Knowledge 1 and Social 1."],
    [3, "Wings", "It flies 20 m a round, or 10 m faster if it flew before."],
    [4, "Numbing spit", "Its hits paralyse for 1D Turns, unless the victim makes Physical 6+."],
    [5, "Shifting hide", "It takes on the colours behind it: +2 to Stealth."],
    [6, "Extra legs", "It moves 10 m further each round."],
    [7, "Bony plates", "It has 2 more armor, and rattles."],
    [8, "Overgrown", "It is half as big again, with 5 more Endurance and 10 more Lifeblood."],
    [9, "Quills", "Whoever hits it in melee takes 1D."],
    [10, "Crown of eyes", "It sees in the dark, and is never surprised."],
    [11, "Knitting flesh", "It regains 1D Endurance each round, unless fire has touched it in this fight."],
    [12, "Spare head", "It makes one more attack each round."],
  ],
);
