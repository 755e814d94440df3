import type { Procedure } from "../../engine/procedure.ts";
import { askParty } from "./ask.ts";
import { endDayTogether, endPartyDay, passDaysTogether, passPartyDays } from "./end-day.ts";
import { handOutRations, shareFood } from "./food.ts";
import { gainXp, takeCondition } from "./from-the-referee.ts";
import { rerollForParty } from "./reroll.ts";
import { giveUpGoods, leavePack, putInStash, takeFromStash } from "./stash.ts";
import { travelDay, walkPartyDay } from "./travel.ts";
import { exploreWatching, takePartyTurn, turnTogether } from "./underground.ts";

export const TOGETHER_PROCEDURES: Procedure[] = [
  askParty,
  endDayTogether,
  endPartyDay,
  passDaysTogether,
  passPartyDays,
  travelDay,
  walkPartyDay,
  rerollForParty,
  shareFood,
  handOutRations,
  exploreWatching,
  turnTogether,
  takePartyTurn,
  gainXp,
  takeCondition,
  putInStash,
  leavePack,
  takeFromStash,
  giveUpGoods,
];
