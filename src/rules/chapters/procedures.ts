import { byId } from "../base/lists.ts";
import type { Procedure } from "../engine/procedure.ts";
import { CHARACTER_PROCEDURES } from "./character/listed.ts";
import { CHRONICLE_PROCEDURES } from "./chronicle/listed.ts";
import { COMBAT_PROCEDURES } from "./combat/listed.ts";
import { CONDITIONS_PROCEDURES } from "./conditions/listed.ts";
import { CONTAMINATION_PROCEDURES } from "./contamination/listed.ts";
import { HERO_POINTS_PROCEDURES } from "./hero-points/listed.ts";
import { INVENTORY_PROCEDURES } from "./inventory/listed.ts";
import { REFEREE_PROCEDURES } from "./referee/listed.ts";
import { ROAD_PROCEDURES } from "./road/listed.ts";
import { SHARED_FIGHT_PROCEDURES } from "./shared-fight/listed.ts";
import { SORCERY_PROCEDURES } from "./sorcery/listed.ts";
import { SURVIVAL_PROCEDURES } from "./survival/listed.ts";
import { THROWS_PROCEDURES } from "./throws/listed.ts";
import { TOGETHER_PROCEDURES } from "./together/listed.ts";
import { TOWN_PROCEDURES } from "./town/listed.ts";

/** A stored action names its procedure by id, so only one that is listed can be taken up after a reload. */
const PROCEDURES: Procedure[] = [
  ...THROWS_PROCEDURES,
  ...HERO_POINTS_PROCEDURES,
  ...CONDITIONS_PROCEDURES,
  ...CONTAMINATION_PROCEDURES,
  ...INVENTORY_PROCEDURES,
  ...COMBAT_PROCEDURES,
  ...SURVIVAL_PROCEDURES,
  ...SORCERY_PROCEDURES,
  ...CHARACTER_PROCEDURES,
  ...TOWN_PROCEDURES,
  ...TOGETHER_PROCEDURES,
  ...ROAD_PROCEDURES,
  ...REFEREE_PROCEDURES,
  ...SHARED_FIGHT_PROCEDURES,
  ...CHRONICLE_PROCEDURES,
];

export function procedureById(id: string): Procedure | undefined {
  return byId(PROCEDURES, id);
}
