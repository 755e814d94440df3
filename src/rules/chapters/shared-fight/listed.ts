import type { Procedure } from "../../engine/procedure.ts";
import { noteDrop, waveFrenzyAway } from "../combat/drops.ts";
import { delayTurn, putTurnOff } from "./delay.ts";
import { landOnFoe } from "./hits.ts";
import { beginPartyFight, closeTurn, endTurn, joinFight, leaveFight, passTurns, scoreInitiative } from "./rounds.ts";

export const SHARED_FIGHT_PROCEDURES: Procedure[] = [
  beginPartyFight,
  joinFight,
  scoreInitiative,
  landOnFoe,
  endTurn,
  closeTurn,
  delayTurn,
  putTurnOff,
  noteDrop,
  waveFrenzyAway,
  passTurns,
  leaveFight,
];
