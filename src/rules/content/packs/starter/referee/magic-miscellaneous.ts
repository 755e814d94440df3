import type { GearInput, Part } from "../../../../model/pack.ts";
import { tableOf } from "../../../shorthand/rows.ts";
import { magical } from "./magic.ts";

/** In table order, so the mightiest are at the ends, where 2D seldom lands. */
const WONDERS: GearInput[] = [
  {
    id: "magic-phoenix-brooch",
    name: "Phoenix Brooch",
    text: "Once a week, when you are felled, it flares and gives back 2D Lifeblood.",
    price: 8000,
    slots: 0,
    effects: [
      {
        kind: "chance",
        event: "felled",
        atLeast: 1,
        refresh: "week",
        outcomes: [{ kind: "gain", pool: "lifeblood", amount: "2D" }],
      },
    ],
  },
  {
    id: "magic-circlet-of-the-steady-flame",
    name: "Circlet of the Steady Flame",
    text: "It gives +1 to cast spells, and Advantage to avoid a mishap.",
    price: 4000,
    slots: 0,
    effects: [
      { kind: "dm", value: 1, on: ["spell"] },
      { kind: "advantage", on: ["avoid-mishap"] },
    ],
  },
  {
    id: "magic-tablecloth-of-plenty",
    name: "Tablecloth of Plenty",
    text: "Once a day it lays itself with a day's meals for one, and disapproves of elbows.",
    price: 3000,
    effects: [{ kind: "ability", label: "Spread the tablecloth", refresh: "night", outcomes: [{ kind: "fed" }] }],
  },
  {
    id: "magic-cloak-of-dusk",
    name: "Cloak of Dusk",
    text: "It is always evening under this hood, which gives +2 to Stealth.",
    price: 1500,
    effects: [{ kind: "dm", value: 2, on: ["stealth"] }],
  },
  {
    id: "magic-cats-eye-spectacles",
    name: "Cat's-eye Spectacles",
    text: "Poor light never hinders you, though you feel drawn to sit in boxes.",
    price: 1000,
    slots: 0,
    effects: [{ kind: "sight", value: 2 }],
  },
  {
    id: "magic-deep-satchel",
    name: "Deep Satchel",
    text: "It is roomier within than without, and lets you carry 4 more items.",
    price: 1200,
    slots: 0,
    effects: [{ kind: "stat", stat: "capacity", value: 4 }],
  },
  {
    id: "magic-hare-skin-boots",
    name: "Hare-skin Boots",
    text: "They twitch to be off, adding 5 m to your move and +1 to initiative.",
    price: 1200,
    slots: 0,
    effects: [
      { kind: "stat", stat: "speed", value: 5 },
      { kind: "dm", value: 1, on: ["initiative"] },
    ],
  },
  {
    id: "magic-tinkers-gloves",
    name: "Tinker's Gloves",
    text: "The fingers know the work before you do, for +2 to Technical.",
    price: 1500,
    slots: 0,
    effects: [{ kind: "dm", value: 2, on: ["technical"] }],
  },
  {
    id: "magic-silver-tongue-torc",
    name: "Silver-tongue Torc",
    text: "Your every word sounds well chosen, for +2 to Social.",
    price: 2000,
    slots: 0,
    effects: [{ kind: "dm", value: 2, on: ["social"] }],
  },
  {
    id: "magic-bell-of-second-wind",
    name: "Bell of Second Wind",
    text: "Ring it once a day to get back 2D Endurance.",
    price: 3000,
    slots: 0,
    effects: [
      {
        kind: "ability",
        label: "Ring the bell",
        refresh: "night",
        outcomes: [{ kind: "gain", pool: "endurance", amount: "2D" }],
      },
    ],
  },
  {
    id: "magic-two-headed-penny",
    name: "Two-headed Penny",
    text: "When you spend a Hero Point of your own, it comes back on a 5 or 6 on 1D.",
    price: 6000,
    slots: 0,
    effects: [
      {
        kind: "chance",
        event: "hero-point",
        atLeast: 5,
        outcomes: [{ kind: "gain", pool: "heroPoints", amount: "1" }],
      },
    ],
  },
];

export const MAGIC_MISCELLANEOUS: Part = {
  items: WONDERS.map(magical),
  tables: [tableOf({ id: "magic-miscellaneous", name: "Miscellaneous magical items", dice: "2D" }, "item", WONDERS)],
};
