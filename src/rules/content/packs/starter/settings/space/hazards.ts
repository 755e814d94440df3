import type { Save } from "../../../../../model/outcome.ts";
import type { TableInput } from "../../../../../model/table.ts";
import { condition, physical } from "../../../../shorthand/effects.ts";
import { spread } from "../../../../shorthand/rows.ts";
import { inflicts } from "../../../srd/bestiary/attacks.ts";

const PHYSICAL = physical(6);
const SPACE: Save = { skill: "space", target: 6, tags: [] };
const TECHNICAL: Save = { skill: "technical", target: 6, tags: [] };

export const HAZARDS: TableInput[] = [
  spread(
    { id: "weather", name: "Unusual weather", dice: "1D", text: "It falls on each character who has no shelter." },
    [
      [
        "Stellar flare",
        "The sun turns white. Throw Space 6+ or take 2D damage, ignoring armor.",
        { kind: "damage", amount: "2D", ignoreArmor: true, unless: SPACE },
      ],
      [
        "Static dust",
        "It clings: −1 on ranged attacks and on finding the way for a day.",
        condition("weather-gritty-eyes"),
      ],
      [
        "Long eclipse",
        "The gas giant hides the sun. Throw Physical 6+ or have −1 on Physical and Technical throws for 2D hours.",
        inflicts("weather-chilled", PHYSICAL),
      ],
      [
        "Pressure drop",
        "The air thins by the minute. Throw Physical 6+ or be Fatigued.",
        { kind: "fatigue", unless: PHYSICAL },
      ],
      [
        "Acid drizzle",
        "It eats through packaging. Throw Technical 6+ or lose d3 Rations.",
        { kind: "lose", pool: "rations", amount: "d3", unless: TECHNICAL },
      ],
      ["Ring fall", "Ice comes down from orbit. Take 2D damage, less armor.", { kind: "damage", amount: "2D" }],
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
        "Blowout",
        "There was vacuum behind that hatch. Throw Space 6+ or take 3D damage, less armor.",
        { kind: "damage", amount: "3D", unless: SPACE },
      ],
      [
        "Charged capacitor",
        "Throw Technical 6+ or take 2D damage, ignoring armor.",
        { kind: "damage", amount: "2D", ignoreArmor: true, unless: TECHNICAL },
      ],
      [
        "The gravity comes back",
        "Throw Space 6+ or land badly, and move at half speed for a day.",
        inflicts("ruin-twisted-ankle", SPACE),
      ],
      [
        "Collision alarm",
        "Ringing ears give −2 on Initiative and surprise for 1D hours.",
        condition("ruin-ringing-ears"),
      ],
      [
        "Quarantine locker",
        "The label was on the other side. Throw Physical 6+ or catch a disease.",
        inflicts("disease", { ...PHYSICAL, tags: ["disease"] }),
      ],
      [
        "Owner's beacon",
        "It logs your name. Throw Technical 6+ or be fined 3D credits.",
        { kind: "lose", pool: "money", amount: "3D", unless: TECHNICAL },
      ],
    ],
  ),
];
