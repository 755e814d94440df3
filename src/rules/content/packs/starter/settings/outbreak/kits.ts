import type { Kit } from "../../../../shorthand/setting.ts";

export const KITS: Kit[] = [
  {
    id: "patrol-officer",
    name: "Patrol officer",
    text: "A pistol, and twelve rounds left.",
    gear: ["pistol", "loose-rounds", "loose-rounds", "club", "glow-sticks", "bandages", "backpack"],
  },
  {
    id: "paramedic",
    name: "Paramedic",
    text: "An axe, and what was left in the ambulance.",
    gear: ["fire-axe", "light-armor", "first-aid-kit", "wound-wash", "bandages", "flashlight", "backpack"],
  },
  {
    id: "hunter",
    name: "Hunter",
    text: "A crossbow, for when noise kills.",
    gear: ["crossbow", "bolts", "axe", "light-armor", "snares", "flashlight", "bandages", "bedroll", "backpack"],
  },
];
