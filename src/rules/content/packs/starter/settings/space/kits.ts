import type { Kit } from "../../../../shorthand/setting.ts";

export const KITS: Kit[] = [
  {
    id: "deckhand",
    name: "Deckhand",
    text: "A needler, armor and a way through locked hatches.",
    gear: ["needler", "charge-clip", "light-armor", "crowbar", "glow-sticks", "bandages", "backpack"],
  },
  {
    id: "hired-gun",
    name: "Hired gun",
    text: "A laser pistol, and nothing left over.",
    gear: ["laser-pistol", "charge-clip"],
  },
  {
    id: "salvager",
    name: "Salvager",
    text: "A heavy wrench, and tools for dead ships.",
    gear: ["pipe-wrench", "light-armor", "salvage-magnet", "flashlight", "first-aid-kit", "rope", "backpack"],
  },
];
