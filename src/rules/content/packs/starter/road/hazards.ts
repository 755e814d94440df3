import type { Save } from "../../../../model/outcome.ts";
import type { Part } from "../../../../model/pack.ts";
import { table } from "../../../shorthand/rows.ts";

const PHYSICAL: Save = { skill: "physical", target: 6, tags: [] };
const SURVIVAL: Save = { skill: "survival", target: 6, tags: [] };
const TECHNICAL: Save = { skill: "technical", target: 6, tags: [] };
const CONTAMINATION: Save = { ...SURVIVAL, tags: ["contamination"] };
const POISON: Save = { ...PHYSICAL, tags: ["poison"] };
const DISEASE: Save = { ...PHYSICAL, tags: ["disease"] };
const FEAR: Save = { skill: "knowledge", target: 6, tags: ["fear"] };

const WEATHER = table(
  {
    id: "weather",
    name: "Unusual weather",
    dice: "2D",
    text: "It falls on each character who has no shelter. Fatigue and ailments are felt from the next morning.",
  },
  [
    [
      2,
      "Green snow",
      "It glows as it settles, and it is warm. Throw Survival 6+ or gain a level of Contamination.",
      [{ kind: "gain", pool: "level", amount: "1", unless: CONTAMINATION }],
    ],
    [
      3,
      "Walking lightning",
      "Bolts stride over the land like stilts. Throw Survival 6+ or take 3D damage, ignoring armor.",
      [{ kind: "damage", amount: "3D", ignoreArmor: true, unless: SURVIVAL }],
    ],
    [
      4,
      "Ash fall",
      "Grey flakes drift in from an old crater. Throw Survival 6+ or gain 1D Contamination points.",
      [{ kind: "gain", pool: "points", amount: "1D", unless: CONTAMINATION }],
    ],
    [
      5,
      "Vinegar rain",
      "It hisses on stone and finds every seam. Take 1D damage, ignoring armor, and lose 1 Ration.",
      [
        { kind: "damage", amount: "1D", ignoreArmor: true },
        { kind: "lose", pool: "rations", amount: "1" },
      ],
    ],
    [
      6,
      "Oven wind",
      "The horizon wobbles and buckles burn to the touch. Throw Physical 6+ or be Fatigued.",
      [{ kind: "fatigue", unless: PHYSICAL }],
    ],
    [
      7,
      "Rust storm",
      "A red wall of what used to be bridges. Gritty eyes give −1 on ranged attacks and on finding the way for a day.",
      [{ kind: "condition", ref: "weather-gritty-eyes" }],
    ],
    [
      8,
      "Noon frost",
      "Puddles freeze in mid-ripple. Throw Survival 6+ or have −1 on Physical and Technical throws for 2D hours.",
      [{ kind: "condition", ref: "weather-chilled", unless: SURVIVAL }],
    ],
    [
      9,
      "Glass hail",
      "Fused marbles rattle out of a clear sky. Take 2D damage, less armor.",
      [{ kind: "damage", amount: "2D" }],
    ],
    [
      10,
      "Mould fog",
      "Blue fur sprouts on whatever the mist touches. Throw Survival 6+ or lose 1D Rations.",
      [{ kind: "lose", pool: "rations", amount: "1D", unless: SURVIVAL }],
    ],
    [
      11,
      "Humming aurora",
      "The sky sings old advertising jingles. Throw Knowledge 6+ or have Disadvantage on Knowledge throws for a day.",
      [{ kind: "condition", ref: "weather-earworm", unless: { skill: "knowledge", target: 6, tags: [] } }],
    ],
    [
      12,
      "Rain of fish",
      "A far-off whirlwind drops a lake's worth of supper. Take 1D damage, less armor, and gain 1D Rations.",
      [
        { kind: "damage", amount: "1D" },
        { kind: "gain", pool: "rations", amount: "1D" },
      ],
    ],
  ],
);

const MISHAPS = table(
  {
    id: "scavenging-mishaps",
    name: "Scavenging mishaps",
    dice: "2D",
    text: "It falls on the character who threw 4 or less.",
  },
  [
    [
      2,
      "Cracked reactor",
      "That pretty blue light was not a lamp. Throw Survival 6+ or gain a level of Contamination.",
      [{ kind: "gain", pool: "level", amount: "1", unless: CONTAMINATION }],
    ],
    [
      3,
      "Gas pocket",
      "Your crowbar strikes one small spark. Throw Physical 6+ or take 3D fire damage, less armor.",
      [{ kind: "damage", amount: "3D", tags: ["fire"], unless: PHYSICAL }],
    ],
    [
      4,
      "Weeping drums",
      "The cellar is ankle-deep in something yellow. Throw Survival 6+ or gain 1D Contamination points.",
      [{ kind: "gain", pool: "points", amount: "1D", unless: CONTAMINATION }],
    ],
    [
      5,
      "Live wire",
      "One building in the city still has power. Throw Technical 6+ or take 2D damage, ignoring armor.",
      [{ kind: "damage", amount: "2D", ignoreArmor: true, unless: TECHNICAL }],
    ],
    [
      6,
      "Rats in the pack",
      "You put it down for one minute. Lose d3 Rations.",
      [{ kind: "lose", pool: "rations", amount: "d3" }],
    ],
    [
      7,
      "Carpet, but no floor",
      "You reach the storey below very quickly. Throw Physical 6+ or take 1D damage, ignoring armor, and move at half speed for a day.",
      [
        { kind: "damage", amount: "1D", ignoreArmor: true, tags: ["fall"], unless: PHYSICAL },
        { kind: "condition", ref: "ruin-twisted-ankle", unless: PHYSICAL },
      ],
    ],
    [
      8,
      "Burglar alarm",
      "It has waited a lifetime for this. Ringing ears give −2 on Initiative and surprise for 1D hours.",
      [{ kind: "condition", ref: "ruin-ringing-ears" }],
    ],
    [
      9,
      "The door swings shut",
      "The only other way out is a long, narrow duct. Throw Technical 6+ to work the lock, or be Fatigued.",
      [{ kind: "fatigue", unless: TECHNICAL }],
    ],
    [
      10,
      "Wasps in the wardrobe",
      "They are as long as your thumb. Throw Physical 6+ against poison or have −1 on every action for 1D hours.",
      [{ kind: "condition", ref: "ruin-stung", unless: POISON }],
    ],
    [
      11,
      "You opened the fridge",
      "Lunch has had time to think. Throw Physical 6+ or catch a disease that gives −1 on every action.",
      [{ kind: "condition", ref: "disease", unless: DISEASE }],
    ],
    [
      12,
      "The shop dummies wave",
      "Forty heads turn to welcome you. Throw Knowledge 6+ or flee for 1D rounds, spilling 2D coins.",
      [
        { kind: "condition", ref: "afraid", unless: FEAR },
        { kind: "lose", pool: "money", amount: "2D", unless: FEAR },
      ],
    ],
  ],
);

export const HAZARDS: Part = {
  tables: [WEATHER, MISHAPS],
  conditions: [
    {
      id: "weather-gritty-eyes",
      name: "Gritty eyes",
      text: "−1 on ranged attacks and on finding the way, for a day.",
      lasts: { amount: "1", unit: "days" },
      effects: [{ kind: "dm", value: -1, on: ["ranged", "navigate"] }],
    },
    {
      id: "weather-chilled",
      name: "Chilled",
      text: "−1 on Physical and Technical throws for 2D hours.",
      lasts: { amount: "2D", unit: "hours" },
      effects: [{ kind: "dm", value: -1, on: ["physical", "technical"] }],
    },
    {
      id: "weather-earworm",
      name: "Earworm",
      text: "A jingle crowds out thought: Disadvantage on Knowledge throws for a day.",
      lasts: { amount: "1", unit: "days" },
      effects: [{ kind: "disadvantage", on: ["knowledge"] }],
    },
    {
      id: "ruin-twisted-ankle",
      name: "Twisted ankle",
      text: "Half speed for a day.",
      lasts: { amount: "1", unit: "days" },
      effects: [{ kind: "stat", stat: "speed", op: "halve" }],
    },
    {
      id: "ruin-ringing-ears",
      name: "Ringing ears",
      text: "−2 on Initiative and surprise for 1D hours.",
      lasts: { amount: "1D", unit: "hours" },
      effects: [{ kind: "dm", value: -2, on: ["initiative", "surprise"] }],
    },
    {
      id: "ruin-stung",
      name: "Stung",
      text: "Swollen and sore: −1 on every action for 1D hours.",
      lasts: { amount: "1D", unit: "hours" },
      effects: [{ kind: "dm", value: -1 }],
    },
  ],
};
