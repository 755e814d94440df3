import { slug } from "../../../../base/words.ts";
import type { OutcomeInput } from "../../../../model/outcome.ts";
import type { Part } from "../../../../model/pack.ts";
import { SPECIALS } from "../../../../model/specials.ts";
import { add, condition, dm, heal } from "../../../shorthand/effects.ts";
import { type RowText, table } from "../../../shorthand/rows.ts";

type Condition = NonNullable<Part["conditions"]>[number];

/** In the order of 2D. `first` happens once, as it is gained. */
const MUTATIONS: (Omit<Condition, "id"> & { first?: OutcomeInput[] })[] = [
  {
    name: "Bright mind",
    text: "It thinks, talks and bargains: +2 on Knowledge and Social.",
    effects: [dm(2, ["knowledge", "social"])],
  },
  { name: "Wings", text: "It flies, and moves 10 m further each round.", effects: [add("speed", 10)] },
  {
    name: "Numbing spit",
    text: "Its hits paralyse for 1D Turns, unless the victim makes Physical 6+.",
    effects: [SPECIALS.paralysis],
  },
  { name: "Shifting hide", text: "It takes on the colours behind it: +2 to Stealth.", effects: [dm(2, ["stealth"])] },
  { name: "Extra legs", text: "It moves 10 m further each round.", effects: [add("speed", 10)] },
  { name: "Bony plates", text: "It has 2 more armor, and rattles.", effects: [add("armor", 2)] },
  {
    name: "Overgrown",
    text: "It is half as big again, with 5 more Endurance and 10 more Lifeblood.",
    effects: [add("endurance", 5), add("lifeblood", 10)],
    first: [heal("endurance", "5"), heal("lifeblood", "10")],
  },
  {
    name: "Quills",
    text: "Whoever hits it in melee takes 1D.",
    effects: [{ kind: "backlash", to: ["melee"], outcomes: [{ kind: "damage", amount: "1D" }] }],
  },
  {
    name: "Crown of eyes",
    text: "It sees in the dark, and is never surprised.",
    effects: [
      { kind: "sight", value: 2 },
      { kind: "lock", what: "surprise" },
    ],
  },
  { name: "Knitting flesh", text: "It regains 1D Endurance each round.", eachRound: [heal("endurance", "1D")] },
  { name: "Spare head", text: "It makes one more attack each round.", effects: [add("attacks", 1)] },
];

const idOf = (name: string): string => `evolved-${slug(name)}`;

export const MONSTER_MUTATIONS: Part = {
  conditions: MUTATIONS.map(({ first, ...entry }) => ({ ...entry, id: idOf(entry.name), derived: true })),
  tables: [
    table(
      {
        id: "monster-mutations",
        name: "Monster mutations",
        dice: "2D",
        text: "Rolling one that the creature has already takes it away.",
      },
      MUTATIONS.map(
        ({ name, text, first = [] }, index): RowText => [index + 2, name, text, [condition(idOf(name)), ...first]],
      ),
    ),
  ],
};
