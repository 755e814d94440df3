import type { EffectInput } from "../../../effects/effect.ts";
import type { PackInput } from "../../pack.ts";

const WEARY_LEGS: EffectInput[] = [
  { kind: "stat", stat: "speed", op: "atMost", value: 10 },
  { kind: "lock", what: "doubleMove" },
];

export const CONDITIONS: PackInput["conditions"] = [
  {
    id: "minor-wound",
    name: "Minor Wound",
    tone: "bad",
    derived: true,
    text: "Your Endurance is gone: −1 on every action. A ten-minute break ends it.",
    effects: [{ kind: "dm", value: -1 }],
  },
  {
    id: "severe-wound",
    name: "Severe Wound",
    tone: "bad",
    derived: true,
    text: "Less than half of your Lifeblood is left, and you are out of the fight. A night's sleep brings back 1.",
  },
  {
    id: "mortal-wound",
    name: "Mortal Wound",
    tone: "bad",
    derived: true,
    text: "No Lifeblood is left. On 2D + Physical, 6 or less is death, 7 to 9 maims, and 10 or more knocks you out.",
  },
  {
    id: "stable",
    name: "Stable",
    derived: true,
    text: "You lived through a Mortal Wound. More damage before you heal means another throw.",
  },
  {
    id: "fatigued",
    name: "Fatigued",
    derived: true,
    text: "−1 on every action, and no more than 10 m a round. Sleep cures it, or food if hunger is the cause.",
    effects: [{ kind: "dm", value: -1 }, ...WEARY_LEGS],
  },
  {
    id: "starving",
    name: "Starving",
    tone: "bad",
    derived: true,
    text: "More than a week unfed: −2 on every action, and no more than 10 m a round. The 29th day kills.",
    effects: [{ kind: "dm", value: -2 }, ...WEARY_LEGS],
  },
  {
    id: "overloaded",
    name: "Overloaded",
    derived: true,
    text: "You carry more items than your Endurance, which halves your speed.",
    effects: [{ kind: "stat", stat: "speed", op: "halve" }],
  },
  {
    id: "human-genotype",
    name: "Human",
    tone: "good",
    derived: true,
    text: "An unmutated human has +2 against Contamination, poison and disease.",
    effects: [
      {
        kind: "dm",
        value: 2,
        on: ["physical"],
        when: "Poison or disease",
        always: ["contamination", "poison", "disease"],
      },
    ],
  },
  {
    id: "maimed",
    name: "Maimed",
    tone: "bad",
    text: "A lasting injury of the Referee's choosing. Regeneration mends it.",
  },
  { id: "unconscious", name: "Unconscious", tone: "bad", text: "Out cold." },
  {
    id: "rage",
    name: "Rage",
    text: "+1 to hit and +2 damage in melee. Foes get +1 to hit you.",
    effects: [
      { kind: "dm", value: 1, on: ["melee"] },
      { kind: "damage", value: 2, on: ["melee"] },
      { kind: "stat", stat: "defence", value: -1 },
    ],
  },
];
