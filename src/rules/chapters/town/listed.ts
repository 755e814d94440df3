import type { Procedure } from "../../engine/procedure.ts";
import { addCompanion, callCompanion, dismissCompanion, editCompanion } from "./companions.ts";
import { craftRecipe, makeArtwork, makeMundane } from "./crafting.ts";
import { gamble } from "./gambling.ts";
import { mendArmor } from "./mending.ts";
import { give, reclaimParcel, takeParcel } from "./parcels.ts";
import { hireTinker, identify, repairRelic } from "./relics.ts";
import { repairCompanion } from "./robot-repair.ts";
import { buy, movePurse, sell } from "./trade.ts";
import { installUpgrade } from "./upgrades.ts";

export const TOWN_PROCEDURES: Procedure[] = [
  repairCompanion,
  addCompanion,
  callCompanion,
  dismissCompanion,
  editCompanion,
  craftRecipe,
  makeArtwork,
  makeMundane,
  gamble,
  takeParcel,
  reclaimParcel,
  identify,
  repairRelic,
  mendArmor,
  hireTinker,
  buy,
  sell,
  give,
  movePurse,
  installUpgrade,
];
