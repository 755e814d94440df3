import type { Part } from "../../../../model/pack.ts";
import { COMPANIONS } from "./companions.ts";
import { COMMON_GIZMOS, RARE_GIZMOS } from "./gizmos.ts";
import { HAZARDS } from "./hazards.ts";
import { HEIRLOOMS } from "./heirlooms.ts";
import { MEDICINES } from "./medicines.ts";
import { POTIONS } from "./potions.ts";
import { RELIC_ARMOR, RELIC_WEAPONS } from "./relic-arms.ts";
import { RELIC_TYPES } from "./relics.ts";
import { SUPPLIES } from "./supplies.ts";
import { TRAVEL } from "./travel.ts";
import { TRINKETS } from "./trinkets.ts";

export const ROAD_PARTS: Part[] = [
  TRAVEL,
  HAZARDS,
  RELIC_TYPES,
  SUPPLIES,
  COMMON_GIZMOS,
  RARE_GIZMOS,
  MEDICINES,
  RELIC_ARMOR,
  RELIC_WEAPONS,
  TRINKETS,
  POTIONS,
  HEIRLOOMS,
  { creatures: COMPANIONS },
];
