import type { GearInput } from "../../../pack.ts";

export const ARMOR: GearInput[] = [
  { id: "light-armor", name: "Light armor", group: "armor", protection: 2, price: 20 },
  { id: "medium-armor", name: "Medium armor", group: "armor", protection: 4, slots: 2, price: 80 },
  { id: "heavy-armor", name: "Heavy armor", group: "armor", protection: 8, slots: 3, price: 400 },
  {
    id: "shield",
    name: "Shield",
    group: "armor",
    price: 10,
    text: "Attackers take −1",
    effects: [{ kind: "stat", stat: "defence", value: 1 }],
  },
];
