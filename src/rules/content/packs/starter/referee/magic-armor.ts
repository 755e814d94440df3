import type { GearInput, Part } from "../../../../model/pack.ts";
import { formerly } from "../../../shorthand/corrections.ts";
import { table, tableOf } from "../../../shorthand/rows.ts";
import { magical } from "./magic.ts";

/** Not worn alone: each adds its name and effects to the armor type that was rolled. */
const ENCHANTMENTS: GearInput[] = [
  {
    id: "magic-of-the-tortoise",
    name: "of the Tortoise",
    text: "Blows skid off its patterned plates, for 2 more armor.",
    price: 3000,
    effects: [{ kind: "stat", stat: "armor", value: 2 }],
  },
  {
    id: "magic-of-the-eel",
    name: "of the Eel",
    text: "It twists you out of harm's way, so attackers take −1.",
    price: 2500,
    effects: [{ kind: "stat", stat: "defence", value: 1 }],
  },
  {
    id: "magic-of-the-lion",
    name: "of the Lion",
    text: "It purrs when danger is near, for +1 to initiative and Advantage against fear.",
    price: 1500,
    effects: [
      { kind: "dm", value: 1, on: ["initiative"] },
      { kind: "advantage", on: ["fear"] },
    ],
  },
  {
    id: "magic-of-the-moth",
    name: "of the Moth",
    text: "It makes no more noise than a wingbeat, for +1 to Stealth.",
    price: 1500,
    effects: [{ kind: "dm", value: 1, on: ["stealth"] }],
  },
  {
    id: "magic-of-the-mongoose",
    name: "of the Mongoose",
    text: "It tingles in your blood, for Advantage against poison and disease.",
    price: 1500,
    effects: [{ kind: "advantage", on: ["poison", "disease"] }],
  },
  {
    id: "magic-of-the-salamander",
    name: "of the Salamander",
    text: "It drinks flame, and halves the damage that fire does to you.",
    price: 2500,
    effects: [{ kind: "soak", half: true, when: "Fire", always: ["fire"] }],
    ...formerly({ effects: [{ kind: "soak", half: true, when: "Fire" }] }),
  },
];

export const MAGIC_ARMOR: Part = {
  items: ENCHANTMENTS.map((item) => magical({ ...item, tags: ["enchantment"] })),
  tables: [
    table(
      {
        id: "magic-armor-types",
        name: "Enchanted armor types",
        dice: "1D",
        gives: "items",
        text: "Roll its enchantment next. It counts as half as many items, rounded down.",
      },
      [
        [[1, 3], "Light armor", "", [{ kind: "item", ref: "light-armor" }]],
        [[4, 5], "Medium armor", "", [{ kind: "item", ref: "medium-armor" }]],
        [6, "Heavy armor", "", [{ kind: "item", ref: "heavy-armor" }]],
      ],
    ),
    tableOf({ id: "magic-armor", name: "Enchanted armors", dice: "1D" }, "item", ENCHANTMENTS),
  ],
};
