import type { Save } from "../../../../../model/outcome.ts";
import type { TableInput } from "../../../../../model/table.ts";
import { condition, physical } from "../../../../shorthand/effects.ts";
import { spread } from "../../../../shorthand/rows.ts";
import { inflicts } from "../../../srd/bestiary/attacks.ts";
import { exposure } from "./creatures.ts";

const PHYSICAL = physical(6);
const SURVIVAL: Save = { skill: "survival", target: 6, tags: [] };

export const HAZARDS: TableInput[] = [
  spread(
    { id: "weather", name: "Unusual weather", dice: "1D", text: "It falls on each character who has no shelter." },
    [
      ["Pyre ash", "It is greasy, and still warm. Throw Survival 6+ or gain 1D fever points.", exposure("1D")],
      [
        "Burning suburbs",
        "Smoke gives −1 on ranged attacks and on finding the way for a day.",
        condition("weather-gritty-eyes"),
      ],
      [
        "Sleet",
        "You dare not light a fire. Throw Survival 6+ or have −1 on Physical and Technical throws for 2D hours.",
        inflicts("weather-chilled", SURVIVAL),
      ],
      [
        "Carrion heat",
        "The smell gets into everything. Throw Survival 6+ or lose d3 Rations.",
        { kind: "lose", pool: "rations", amount: "d3", unless: SURVIVAL },
      ],
      [
        "Fog, with voices",
        "You keep moving for hours. Throw Physical 6+ or be Fatigued.",
        { kind: "fatigue", unless: PHYSICAL },
      ],
      [
        "Flash flood",
        "It carries cars, and their drivers. Throw Physical 6+ or take 2D damage, less armor.",
        { kind: "damage", amount: "2D", unless: PHYSICAL },
      ],
    ],
  ),
  spread(
    {
      id: "scavenging-mishaps",
      name: "Scavenging mishaps",
      dice: "1D",
      text: "It falls on the character who threw 4 or less.",
    },
    [
      [
        "Not dead",
        "The body under the coats bites. Throw Physical 6+ or take 1D damage, ignoring armor, and gain a fever point.",
        { kind: "damage", amount: "1D", ignoreArmor: true, unless: PHYSICAL },
        { kind: "gain", pool: "points", amount: "1", unless: PHYSICAL },
      ],
      ["The sickroom", "It has been taped shut for months. Throw Survival 6+ or gain 1D fever points.", exposure("1D")],
      ["Rotten stairs", "Throw Physical 6+ or move at half speed for a day.", inflicts("ruin-twisted-ankle", PHYSICAL)],
      [
        "Used needles",
        "Throw Physical 6+ or catch a disease.",
        inflicts("disease", { ...PHYSICAL, tags: ["disease"] }),
      ],
      [
        "The nursery",
        "The cot is moving. Throw Knowledge 6+ or be Afraid.",
        inflicts("afraid", { skill: "knowledge", target: 6, tags: ["fear"] }),
      ],
      [
        "A shotgun on a string",
        "The owner's last act. Throw Survival 6+ or take 3D damage, less armor.",
        { kind: "damage", amount: "3D", unless: SURVIVAL },
      ],
    ],
  ),
];
