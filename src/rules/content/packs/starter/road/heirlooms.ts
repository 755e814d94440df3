import type { GearInput, Part } from "../../../../model/pack.ts";
import { formerly } from "../../../shorthand/corrections.ts";
import { ingredients } from "./wares.ts";

const CRAFT_FOR = { metal: "blacksmithing", wood: "carpentry", cloth: "tailoring", leather: "leatherworking" } as const;

interface Heirloom {
  material: keyof typeof CRAFT_FOR;
  from: Record<string, number>;
  item: GearInput;
}

const DESIGNS: Heirloom[] = [
  {
    material: "metal",
    from: { "monster-carapace": 4, "monster-blood": 3, "monster-venom": 2 },
    item: {
      id: "heirloom-shellsplitter",
      name: "Shellsplitter",
      tags: ["bladed"],
      ...formerly({ tags: ["heirloom", "metal"] }),
      price: 900,
      text: "This rippled sword has +1 to hit and ignores 2 points of armor.",
      weapon: { damage: "3D", type: "slashing" },
      effects: [
        { kind: "dm", value: 1, on: ["melee"] },
        { kind: "pierce", value: 2 },
      ],
    },
  },
  {
    material: "metal",
    from: { "monster-carapace": 8, "monster-blood": 3 },
    item: {
      id: "heirloom-stubborn-mail",
      name: "Stubborn Mail",
      price: 1000,
      text: "Armor 4 that will not hear of dying: +2 on Mortal Wound throws.",
      protection: 4,
      slots: 2,
      effects: [{ kind: "dm", value: 2, on: ["mortal-wound"] }],
    },
  },
  {
    material: "wood",
    from: { "monster-meat": 4, "monster-carapace": 2, "monster-venom": 3 },
    item: {
      id: "heirloom-owlwood-bow",
      name: "Owlwood Bow",
      price: 800,
      text: "It blinks, and its shots have +1 to hit and ignore poor light.",
      weapon: {
        damage: "3D",
        type: "piercing",
        range: { effective: 60, maximum: 180 },
        ammo: "arrows",
        aspects: ["two-handed"],
      },
      effects: [
        { kind: "dm", value: 1, on: ["ranged"] },
        { kind: "sight", value: 2, on: ["ranged"] },
      ],
    },
  },
  {
    material: "wood",
    from: { "monster-carapace": 6, "monster-blood": 2 },
    item: {
      id: "heirloom-front-door",
      name: "The Front Door",
      price: 700,
      tags: ["shield"],
      text: "Attackers take −1, and this shield stops 1D of one hit in each fight.",
      effects: [
        { kind: "stat", stat: "defence", value: 1 },
        { kind: "soak", dice: 1, refresh: "fight" },
      ],
    },
  },
  {
    material: "cloth",
    from: { "monster-blood": 5, "monster-venom": 2 },
    item: {
      id: "heirloom-hearthside-cloak",
      name: "Hearthside Cloak",
      price: 600,
      text: "It smells of home: Advantage against fear, and 1D Endurance back once a day.",
      effects: [
        { kind: "advantage", on: ["fear"] },
        {
          kind: "ability",
          label: "Wrap up warm",
          refresh: "night",
          outcomes: [{ kind: "gain", pool: "endurance", amount: "1D" }],
        },
      ],
    },
  },
  {
    material: "leather",
    from: { "monster-meat": 5, "monster-carapace": 3, "monster-blood": 2 },
    item: {
      id: "heirloom-homeward-boots",
      name: "Homeward Boots",
      price: 650,
      text: "They know the road: +3 m of speed, and Advantage to find the way.",
      effects: [
        { kind: "stat", stat: "speed", value: 3 },
        { kind: "advantage", on: ["navigate"] },
      ],
    },
  },
];

export const HEIRLOOMS: Part = {
  items: DESIGNS.map(({ item, material }) => ({
    ...item,
    group: "crafted",
    enchanted: true,
    tags: ["heirloom", material, ...(item.tags ?? [])],
  })),
  recipes: DESIGNS.map(({ item: { id, name, text }, material, from }) => ({
    id,
    name,
    text,
    craft: CRAFT_FOR[material],
    advanced: true,
    needs: ingredients(from),
    makes: id,
    xp: 7,
    takes: { amount: "7", unit: "days" },
  })),
};
