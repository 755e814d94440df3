import type { GearInput } from "../../../pack.ts";
import { MACHINES, PLANETSIDE } from "../eras.ts";

export const EQUIPMENT: GearInput[] = [
  { id: "backpack", name: "Backpack", slots: 0, price: 2 },
  { id: "bedroll", name: "Bedroll", price: 2 },
  { id: "crowbar", name: "Crowbar", price: 4 },
  { id: "flashlight", name: "Flashlight", price: 15, presets: MACHINES },
  { id: "needle", name: "Needle and thread", slots: 0, price: 1 },
  { id: "rope", name: "Rope", price: 3, text: "15 m" },
  { id: "tent", name: "Tent", slots: 2, price: 12 },
  { id: "torches", name: "Torches", quantity: 6, bundle: 6, price: 1, presets: PLANETSIDE },
];
