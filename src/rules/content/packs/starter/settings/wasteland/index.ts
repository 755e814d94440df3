import type { Setting } from "../../../../shorthand/setting.ts";
import { TREASURE } from "./treasure.ts";
import { UNDERGROUND } from "./underground.ts";

export const WASTELAND: Setting = {
  entries: [UNDERGROUND],
  instead: { tables: TREASURE },
  kits: [
    {
      id: "gunhand",
      name: "Gunhand",
      text: "A home-made gun, and twenty chances.",
      gear: ["pipe-gun", "rounds", "light-armor", "bandages", "torches", "tinderbox"],
    },
    {
      id: "scavenger",
      name: "Scavenger",
      text: "A quiet weapon, and ways into ruins.",
      gear: ["crossbow", "bolts", "light-armor", "crowbar", "rope", "flashlight", "backpack"],
    },
    {
      id: "bruiser",
      name: "Bruiser",
      text: "An axe, and armor that says STOP.",
      gear: ["axe", "road-sign-mail", "hatch-shield", "first-aid-kit", "torches", "tinderbox"],
    },
  ],
};
