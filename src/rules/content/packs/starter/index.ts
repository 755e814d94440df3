import { definePack, type Pack } from "../../../model/pack.ts";
import { CHARACTER_PARTS } from "./character/index.ts";
import { REFEREE_PARTS } from "./referee/index.ts";
import { ROAD_PARTS } from "./road/index.ts";

const pack = definePack(
  {
    id: "starter",
    name: "Starter tables, written for this app",
    credit: "Written for Quantum Sheet, under its MIT licence. These are not the publisher's tables.",
  },
  ...CHARACTER_PARTS,
  ...ROAD_PARTS,
  ...REFEREE_PARTS,
);

/** Its goods name their material wherever a craft can make them. */
export const STARTER: Pack = { ...pack, items: pack.items.map((gear) => ({ ...gear, anyCraft: false })) };
