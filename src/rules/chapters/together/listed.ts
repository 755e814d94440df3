import type { Procedure } from "../../engine/procedure.ts";
import { askParty } from "./ask.ts";
import { endDayTogether, endPartyDay } from "./end-day.ts";
import { gainXp, takeCondition } from "./from-the-referee.ts";
import { giveUpGoods, leavePack, putInStash, takeFromStash } from "./stash.ts";

export const TOGETHER_PROCEDURES: Procedure[] = [
  askParty,
  endDayTogether,
  endPartyDay,
  gainXp,
  takeCondition,
  putInStash,
  leavePack,
  takeFromStash,
  giveUpGoods,
];
