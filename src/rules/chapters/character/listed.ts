import type { Procedure } from "../../engine/procedure.ts";
import { performAbility } from "./abilities.ts";
import { advance, endAdventure } from "./advancement.ts";
import {
  addHeld,
  addTrait,
  changeSettings,
  choosePreset,
  overrule,
  removeHeld,
  rename,
  replaceCharacter,
  revive,
  setDetail,
  setFatigue,
  setNumber,
  setPortrait,
  setSpecies,
  setZone,
  stepNumber,
  stepSkill,
  writeNotes,
} from "./edit.ts";
import { refreshCopies } from "./refreshing.ts";

export const CHARACTER_PROCEDURES: Procedure[] = [
  performAbility,
  advance,
  endAdventure,
  setNumber,
  stepNumber,
  rename,
  writeNotes,
  stepSkill,
  setSpecies,
  setZone,
  overrule,
  setPortrait,
  addTrait,
  addHeld,
  refreshCopies,
  setDetail,
  removeHeld,
  setFatigue,
  revive,
  choosePreset,
  changeSettings,
  replaceCharacter,
];
