import type { Procedure } from "../../engine/procedure.ts";
import { landOnFoe } from "./hits.ts";
import { beginPartyFight, closeTurn, endTurn, joinFight, leaveFight, passTurns, scoreInitiative } from "./rounds.ts";

export const SHARED_FIGHT_PROCEDURES: Procedure[] = [
  beginPartyFight,
  joinFight,
  scoreInitiative,
  landOnFoe,
  endTurn,
  closeTurn,
  passTurns,
  leaveFight,
];
