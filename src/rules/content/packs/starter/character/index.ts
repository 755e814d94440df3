import type { Part } from "../../../../model/pack.ts";
import { ARMOR } from "./armor.ts";
import { COMBAT_MOVES } from "./combat-moves.ts";
import { CONTAMINATION } from "./contamination.ts";
import { CRITICAL_HITS } from "./critical-hits.ts";
import { EQUIPMENT } from "./equipment.ts";
import { INJURIES } from "./injuries.ts";
import { MEDICINE } from "./medicine.ts";
import { MISHAPS } from "./mishaps.ts";
import { BENEFICIAL } from "./mutations/beneficial.ts";
import { DETRIMENTAL } from "./mutations/detrimental.ts";
import { SPELLS } from "./spells.ts";
import { WEAPONS } from "./weapons.ts";

export const CHARACTER_PARTS: Part[] = [
  { items: [...WEAPONS, ...ARMOR, ...EQUIPMENT, ...MEDICINE] },
  { traits: COMBAT_MOVES, conditions: INJURIES, tables: CRITICAL_HITS },
  SPELLS,
  MISHAPS,
  { tables: [CONTAMINATION] },
  ...BENEFICIAL,
  ...DETRIMENTAL,
];
