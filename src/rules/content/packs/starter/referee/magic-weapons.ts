import type { GearInput, Part } from "../../../../model/pack.ts";
import { formerly } from "../../../shorthand/corrections.ts";
import { condition, rounds } from "../../../shorthand/effects.ts";
import { tableOf } from "../../../shorthand/rows.ts";
import { magical } from "./magic.ts";

/** In table order, so the mightiest are at the ends, where 2D seldom lands. */
const WEAPONS: GearInput[] = [
  {
    id: "magic-thunderhead-maul",
    name: "Thunderhead Maul",
    text: "It lands with a thunderclap for +1D damage, and a hit by 4 or more stuns for a round.",
    tags: ["metal"],
    ...formerly({
      text: "It lands with a thunderclap for +1D damage, and a natural 12 stuns.",
      tags: [],
      effects: [
        { kind: "damage", dice: 1, on: ["attack"] },
        { kind: "remind", at: "natural-12", text: "The target is stunned for a round.", on: ["attack"] },
      ],
    }),
    price: 6000,
    slots: 2,
    weapon: { damage: "4D", type: "crushing", aspects: ["two-handed"] },
    effects: [
      { kind: "damage", dice: 1, on: ["attack"] },
      { kind: "onHit", on: ["attack"], outcomes: [{ ...condition("stunned", rounds("1")), margin: 4 }] },
    ],
  },
  {
    id: "magic-moonlight-rapier",
    name: "Moonlight Rapier",
    tags: ["bladed"],
    ...formerly({ tags: [] }),
    text: "Its blade is a sliver of light that slips through 4 points of armor.",
    price: 4000,
    weapon: { damage: "3D", type: "piercing" },
    effects: [{ kind: "pierce", value: 4, on: ["attack"] }],
  },
  {
    id: "magic-ember-axe",
    name: "Ember Axe",
    tags: ["bladed", "metal", "thrown"],
    ...formerly({ tags: [] }),
    text: "Its edge glows like a coal for +2 damage, and may set the target alight.",
    price: 3000,
    weapon: { damage: "2D", type: "slashing", aspects: ["fire"] },
    effects: [{ kind: "damage", value: 2, on: ["attack"] }],
  },
  {
    id: "magic-owl-feather-bow",
    name: "Owl-feather Bow",
    tags: ["wood"],
    ...formerly({ tags: [] }),
    text: "It shoots at +1, and as truly at midnight as at noon.",
    price: 2000,
    weapon: {
      damage: "3D",
      type: "piercing",
      range: { effective: 50, maximum: 150 },
      ammo: "arrows",
      aspects: ["two-handed"],
    },
    effects: [
      { kind: "dm", value: 1, on: ["attack"] },
      { kind: "sight", value: 2, on: ["attack"] },
    ],
  },
  {
    id: "magic-wasp-dagger",
    name: "Wasp Dagger",
    tags: ["bladed", "metal", "thrown"],
    ...formerly({ tags: [] }),
    text: "It buzzes towards the gaps, with +1 to hit and 2 points of armor ignored.",
    price: 1000,
    weapon: { damage: "2D", type: "piercing" },
    effects: [
      { kind: "dm", value: 1, on: ["attack"] },
      { kind: "pierce", value: 2, on: ["attack"] },
    ],
  },
  {
    id: "magic-humming-sword",
    name: "Humming Sword",
    tags: ["bladed", "metal"],
    ...formerly({ tags: [] }),
    text: "It sings as it swings, for +1 to hit and +1 damage.",
    price: 1500,
    weapon: { damage: "3D", type: "slashing" },
    effects: [
      { kind: "dm", value: 1, on: ["attack"] },
      { kind: "damage", value: 1, on: ["attack"] },
    ],
  },
  {
    id: "magic-homing-spear",
    name: "Homing Spear",
    tags: ["wood", "thrown", "returning"],
    ...formerly({ tags: [] }),
    text: "It has +1 to hit, and flies back to your hand when thrown.",
    price: 1200,
    weapon: { damage: "2D", type: "piercing", range: { effective: 10, maximum: 30 } },
    effects: [{ kind: "dm", value: 1, on: ["attack"] }],
  },
  {
    id: "magic-dawn-mace",
    name: "Dawn Mace",
    tags: ["metal"],
    ...formerly({ tags: [] }),
    text: "It shines like sunrise on the undead, who take +2D damage.",
    price: 2000,
    weapon: { damage: "2D", type: "crushing" },
    effects: [{ kind: "damage", dice: 2, on: ["attack"], when: "Undead target" }],
  },
  {
    id: "magic-winter-staff",
    name: "Winter Staff",
    text: "Frost runs from its tip for +2 damage, and halves the target's next move.",
    price: 2500,
    weapon: { damage: "2D", type: "crushing", tags: ["cold"], aspects: ["two-handed"] },
    effects: [
      { kind: "damage", value: 2, on: ["attack"] },
      { kind: "onHit", on: ["attack"], outcomes: [condition("frost-slowed")] },
    ],
    tags: ["wood"],
    ...formerly({
      tags: [],
      effects: [
        { kind: "damage", value: 2, on: ["attack"] },
        { kind: "remind", text: "The target's next move is halved.", on: ["attack"] },
      ],
    }),
  },
  {
    id: "magic-underdogs-blade",
    name: "Underdog's Blade",
    tags: ["bladed", "metal"],
    ...formerly({ tags: [] }),
    text: "Against anything twice your size, it gives Advantage and +1D damage.",
    price: 4000,
    weapon: { damage: "3D", type: "slashing" },
    effects: [
      { kind: "advantage", on: ["attack"], when: "Huge target" },
      { kind: "damage", dice: 1, on: ["attack"], when: "Huge target" },
    ],
  },
  {
    id: "magic-fallen-star",
    name: "Fallen Star",
    tags: ["bladed", "metal"],
    ...formerly({ tags: [] }),
    text: "This great sword of sky iron has +2 to hit, and its critical hits pass through armor.",
    price: 8000,
    slots: 2,
    weapon: { damage: "4D", type: "slashing", aspects: ["two-handed"] },
    effects: [
      { kind: "dm", value: 2, on: ["attack"] },
      { kind: "pierce", critical: true, on: ["attack"] },
    ],
  },
];

export const MAGIC_WEAPONS: Part = {
  items: WEAPONS.map(magical),
  tables: [tableOf({ id: "magic-weapons", name: "Magical weapons", dice: "2D" }, "item", WEAPONS)],
};
