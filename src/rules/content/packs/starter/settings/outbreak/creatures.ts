import type { EffectInput } from "../../../../../model/effect.ts";
import type { OutcomeInput } from "../../../../../model/outcome.ts";
import { ILLS_OF_THE_LIVING, INFECTS, SPECIALS } from "../../../../../model/specials.ts";
import type { StatBlockInput } from "../../../../../model/world-entries.ts";
import { advantage, condition, physical, rounds } from "../../../../shorthand/effects.ts";
import { bringing, inflicts, melee, ranged } from "../../../srd/bestiary/attacks.ts";

/** Foul air or fluid, as against a wound: there is a throw, and a mask helps with it. */
export function exposure(amount: string): OutcomeInput {
  return { kind: "gain", pool: "points", amount, unless: { skill: "survival", target: 6, tags: ["contamination"] } };
}

/** The Red Zone chapter's rule for Terminal cases: a hit by 3 or more gives a point, with no throw. */
const TERMINAL: EffectInput[] = [
  {
    kind: "onHit",
    title: "Zombie fever",
    on: ["attack"],
    outcomes: [{ kind: "gain", pool: "points", amount: "1", margin: 3 }],
  },
  { kind: "immune", title: "Dead", to: [...ILLS_OF_THE_LIVING, "contamination"] },
];

const INFECTED: StatBlockInput[] = [
  {
    id: "infected-dragger",
    name: "Dragger",
    text: "It ends at the waist. Whoever it grabs throws Physical 6+ or is off balance.",
    endurance: 3,
    lifeblood: 8,
    move: "2 m",
    skills: { combat: 0, stealth: 2 },
    attacks: [bringing(melee("Ankle bite", "1D", "piercing"), inflicts("off-balance", physical(6)))],
  },
  {
    id: "infected-straggler",
    name: "Straggler",
    text: "It still wears the clothes that it fell ill in.",
    endurance: 5,
    lifeblood: 10,
    move: "5 m",
    skills: { combat: 0, physical: 1 },
    attacks: [melee("Teeth", "2D", "piercing")],
  },
  {
    id: "infected-fresh",
    name: "Newly Turned",
    text: "Still warm, and still able to run. It has +2 on Initiative.",
    endurance: 7,
    lifeblood: 12,
    move: "20 m",
    skills: { combat: 1, physical: 2 },
    attacks: [melee("Teeth", "2D", "piercing")],
    effects: [{ kind: "dm", value: 2, on: ["initiative"] }],
    money: 5,
  },
  {
    id: "infected-hound",
    name: "Fever Dog",
    text: "The collar has sunk into its neck. It smells you first, and is never surprised.",
    endurance: 4,
    lifeblood: 10,
    move: "20 m",
    skills: { combat: 1, physical: 1, stealth: 1 },
    attacks: [melee("Jaws", "1D+1", "piercing")],
    effects: [{ kind: "lock", what: "surprise" }],
  },
  {
    id: "infected-husk",
    name: "Husk",
    text: "Dried to cord and leather. Piercing weapons do half damage, and fire double.",
    endurance: 4,
    lifeblood: 10,
    move: "5 m",
    skills: { combat: 1, stealth: 2 },
    attacks: [melee("Finger bones", "2D", "slashing")],
    effects: [
      { kind: "resistant", to: ["piercing"] },
      { kind: "vulnerable", to: ["fire"] },
    ],
  },
  {
    id: "infected-swollen",
    name: "Swollen One",
    text: "Its skin is tight with fluid. Whoever hits it in melee throws Survival 6+ or gains d3 fever points.",
    endurance: 10,
    lifeblood: 18,
    move: "5 m",
    skills: { combat: 0, physical: 2 },
    attacks: [melee("Dead weight", "2D", "crushing")],
    effects: [{ kind: "backlash", title: "It splits", to: ["melee"], outcomes: [exposure("d3")] }],
  },
  {
    id: "infected-drowned",
    name: "Drowned One",
    text: "It waits on the bottom, face up. Whoever it hits throws Physical 6+ or is held under.",
    endurance: 7,
    lifeblood: 14,
    move: "5 m, swim 5 m",
    skills: { combat: 1, physical: 1, stealth: 2 },
    attacks: [bringing(melee("Soft hands", "1D", "crushing"), inflicts("drowning", physical(6)))],
  },
  {
    id: "infected-pleader",
    name: "Pleader",
    text: "It repeats its last words in its own voice. All who meet it throw Knowledge 6+ or are Afraid.",
    endurance: 6,
    lifeblood: 14,
    skills: { combat: 1, stealth: 2 },
    attacks: [melee("Teeth", "2D", "piercing")],
    effects: [SPECIALS.fear],
  },
  {
    id: "infected-trooper",
    name: "Turned Trooper",
    text: "The armor kept out every bite but one. Blood has dried inside the visor.",
    endurance: 8,
    lifeblood: 16,
    move: "5 m",
    armor: 4,
    skills: { combat: 1, physical: 2 },
    attacks: [melee("Gauntlets", "2D", "crushing")],
    gear: ["medium-armor", "loose-rounds"],
  },
  {
    id: "infected-bull",
    name: "Fever Bull",
    text: "It has fed on its own herd. Whoever it gores throws Physical 6+ or is Bleeding.",
    endurance: 18,
    lifeblood: 32,
    move: "20 m",
    armor: 2,
    skills: { combat: 2, physical: 3 },
    attacks: [bringing(melee("Horns", "3D", "piercing"), inflicts("bleeding", physical(6)))],
  },
  {
    id: "infected-heap",
    name: "The Heap",
    text: "A mass grave, grown together. It attacks three times a round, and causes Fear. Fire does it double damage. Run.",
    endurance: 30,
    lifeblood: 60,
    move: "5 m",
    armor: 2,
    skills: { combat: 2, physical: 4 },
    attacks: [{ ...melee("Many mouths", "3D", "piercing"), times: 3 }],
    effects: [SPECIALS.fear, { kind: "vulnerable", to: ["fire"] }],
  },
];

const PEOPLE: StatBlockInput[] = [
  {
    id: "starving-survivor",
    name: "Starving Survivor",
    text: "Has children waiting somewhere. A snatch that hits takes 1 Ration.",
    endurance: 4,
    lifeblood: 10,
    skills: { combat: 0, stealth: 1, survival: 1 },
    attacks: [
      melee("Knife", "1D", "slashing"),
      { name: "Snatch", onHit: [{ kind: "lose", pool: "rations", amount: "1" }] },
    ],
    gear: ["knife"],
    money: 3,
  },
  {
    id: "looter",
    name: "Looter",
    text: "No longer checks whether a house is empty. The nails on the club carry disease.",
    endurance: 6,
    lifeblood: 14,
    armor: 2,
    skills: { combat: 1, physical: 1, stealth: 1 },
    attacks: [bringing(melee("Nailed club", "2D", "crushing"), INFECTS)],
    gear: ["club", "light-armor"],
    money: 15,
  },
  {
    id: "man-trapper",
    name: "Man Trapper",
    text: "Well fed, where there is no game. Has Advantage on surprise.",
    endurance: 8,
    lifeblood: 16,
    armor: 2,
    skills: { combat: 1, stealth: 2, survival: 2 },
    attacks: [ranged("Crossbow", "3D", "piercing"), melee("Axe", "2D", "slashing")],
    effects: [advantage(["surprise"])],
    gear: ["crossbow", "bolts", "axe", "light-armor"],
    money: 20,
  },
  {
    id: "cordon-soldier",
    name: "Cordon Soldier",
    text: "Ordered to let nobody out. Whoever the gas hits throws Physical 6+ or is Stunned for a round.",
    endurance: 10,
    lifeblood: 16,
    armor: 4,
    skills: { combat: 2, physical: 1 },
    attacks: [
      ranged("Rifle", "3D", "piercing"),
      { name: "Tear gas", ranged: true, onHit: [{ ...condition("stunned", rounds("1")), unless: physical(6) }] },
    ],
    gear: ["rifle", "loose-rounds", "medium-armor", "gas-mask"],
    money: 10,
  },
];

export const CREATURES: StatBlockInput[] = [
  ...INFECTED.map(
    ({ text, effects = [], ...each }): StatBlockInput => ({
      ...each,
      text: `${text} Its hit by 3 or more gives a fever point.`,
      presets: ["outbreak"],
      tags: ["infected"],
      appetite: 0,
      effects: [...TERMINAL, ...effects],
    }),
  ),
  ...PEOPLE.map((each): StatBlockInput => ({ ...each, group: "humanoid", presets: ["outbreak"] })),
];
