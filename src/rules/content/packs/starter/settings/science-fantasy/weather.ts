import type { TableInput } from "../../../../../model/table.ts";
import { physical } from "../../../../shorthand/effects.ts";
import { table } from "../../../../shorthand/rows.ts";
import { inflicts } from "../../../srd/bestiary/attacks.ts";
import { HAUNTS, harm, WEARS } from "../sword-and-sorcery/hazards.ts";

export const WEATHER: TableInput = table(
  { id: "weather", name: "Unusual weather", dice: "2D", text: "It falls on each character who has no shelter." },
  [
    [
      [2, 3],
      "Changing light",
      "The sun coughs violet. Throw Survival 6+ or gain a level of Contamination.",
      [{ kind: "gain", pool: "level", amount: "1", unless: { skill: "survival", target: 6, tags: ["contamination"] } }],
    ],
    [
      [4, 5],
      "Moonfall",
      "Gravel from the broken moon. Take 2D damage, less armor.",
      [{ kind: "damage", amount: "2D" }],
    ],
    [
      [6, 7],
      "The sun gutters",
      "Noon turns to frost. Throw Physical 6+ or have −1 on Physical throws for a day.",
      [WEARS],
    ],
    [8, "Machine pollen", "A glittering gale leaves you with Gritty eyes.", [inflicts("weather-gritty-eyes")]],
    [
      [9, 10],
      "Ghost broadcast",
      "Dead cities scream in the clouds. Throw Knowledge 6+ or be Haunted for a day.",
      [HAUNTS],
    ],
    [
      11,
      "Loose spell",
      "It earths itself. Throw Physical 6+ or take 2D damage, ignoring armor.",
      [harm("2D", physical(6))],
    ],
    [
      12,
      "Manna",
      "An old sky engine remembers its duty. Gain 1D Rations.",
      [{ kind: "gain", pool: "rations", amount: "1D" }],
    ],
  ],
);
