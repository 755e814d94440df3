import type { Procedure } from "../../engine/procedure.ts";
import { moveItems, packRations, storeRations, swapItems } from "./places.ts";
import { addItem, editItem, mergeStack, removeItem, sortPack, splitStack, stepItem } from "./procedures.ts";
import { consumeItem, receiveHealing } from "./use.ts";

export const INVENTORY_PROCEDURES: Procedure[] = [
  moveItems,
  swapItems,
  packRations,
  storeRations,
  addItem,
  editItem,
  stepItem,
  splitStack,
  mergeStack,
  sortPack,
  removeItem,
  consumeItem,
  receiveHealing,
];
