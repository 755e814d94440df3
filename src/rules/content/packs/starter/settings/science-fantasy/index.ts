import type { Setting } from "../../../../shorthand/setting.ts";
import { ENCOUNTERS } from "./encounters.ts";
import { FINDS } from "./finds.ts";
import { FOES } from "./foes.ts";
import { WEATHER } from "./weather.ts";

export const SCIENCE_FANTASY: Setting = {
  entries: [
    {
      creatures: FOES,
      vehicles: [
        {
          id: "sun-skiff",
          name: "Sun skiff",
          presets: ["science-fantasy"],
          armor: { regular: 2, critical: 6 },
          agility: 2,
          price: 3000,
          text: "Four skim the ground under a golden sail. It needs no fuel.",
        },
        {
          id: "walking-shrine",
          name: "Walking shrine",
          presets: ["science-fantasy"],
          armor: { regular: 8, critical: 12 },
          agility: -2,
          fuel: 60,
          price: 5000,
          text: "Six iron legs carry ten pilgrims and a bell.",
        },
      ],
    },
  ],
  instead: { tables: [...ENCOUNTERS, WEATHER, ...FINDS] },
  kits: [
    {
      id: "dusk-blade",
      name: "Dusk blade",
      text: "A sword, and mail cut from ancient signs.",
      gear: ["sword", "road-sign-mail", "shield", "bandages", "torches", "tinderbox"],
    },
    {
      id: "needle-slinger",
      name: "Needle slinger",
      text: "An heirloom gun, and little else.",
      gear: ["needler", "charges", "bandages", "rope", "torches", "tinderbox"],
    },
    {
      id: "vault-seeker",
      name: "Vault seeker",
      text: "Tools to wake machines, and a bow if they wake badly.",
      gear: ["short-bow", "arrows", "light-armor", "tool-kit", "lantern", "lamp-oil", "rope"],
    },
  ],
};
