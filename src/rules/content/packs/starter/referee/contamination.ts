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
