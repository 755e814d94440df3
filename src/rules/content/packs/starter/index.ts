import { definePack, STARTER_NAME } from "../../../model/pack.ts";
import { CHARACTER_PARTS } from "./character/index.ts";
import { REFEREE_PARTS } from "./referee/index.ts";
import { ROAD_PARTS } from "./road/index.ts";

export const STARTER = definePack(
  {
    id: "starter",
    name: STARTER_NAME,
    credit: "Written for Quantum Sheet, under its MIT licence. These are not the publisher's tables.",
  },
  ...CHARACTER_PARTS,
  ...ROAD_PARTS,
  ...REFEREE_PARTS,
);
