import { befall } from "../../core/blow.ts";
import type { Procedure } from "../../engine/procedure.ts";
import { setGroupInitiative } from "./bands.ts";
import { chaseAttack, endChase, nextChaseTurn, repairCraft, startChase } from "./chase.ts";
import { takeCrash } from "./craft-damage.ts";
import {
  addCreatures,
  beginRounds,
  checkMorale,
  clearSeats,
  editCreature,
  endEncounter,
  rallyGroup,
  removeGroup,
  replaceDesk,
  rollContamination,
  seatPlayers,
} from "./encounter.ts";
import { evolveGroup } from "./evolution.ts";
import { lootTheFallen } from "./fallen.ts";
import { creaturesAttack, markCreature, woundCreature } from "./fighting.ts";
import { giveCreature } from "./give-creature.ts";
import { hideCreatures, letThemGo, renameCreature, settleMortalWounds, waveMoraleAway } from "./loose-ends.ts";
import {
  clearPile,
  handOut,
  rollBartertown,
  rollRelic,
  rollTreasure,
  showPile,
  stashGoods,
  stashPile,
} from "./loot.ts";
import { creatureAbility, creatureCasts, rollCreatureSpells, showCreature } from "./powers.ts";
import { discardEncounter, editEncounterNotes, editPrepared, prepareEncounters, runEncounter } from "./prepared.ts";
import { overrideRobot, repairRobot, reprogramRobot, robotAttacks, robotBehaviour, shutDownRobot } from "./robots.ts";
import { rollEncounter, rollOnTable, rollUnderground, throwInSecret } from "./rolls.ts";
import { chooseDeskPreset } from "./setting.ts";
import { throwBothSurprises } from "./surprise.ts";
import { nextTurn, setInitiative } from "./turns.ts";
import { keepWatch, rollSecretWay, rollSecretWeather } from "./watch.ts";

export const REFEREE_PROCEDURES: Procedure[] = [
  chooseDeskPreset,
  giveCreature,
  startChase,
  endChase,
  nextChaseTurn,
  chaseAttack,
  takeCrash,
  repairCraft,
  addCreatures,
  seatPlayers,
  clearSeats,
  setInitiative,
  removeGroup,
  endEncounter,
  replaceDesk,
  throwBothSurprises,
  beginRounds,
  nextTurn,
  checkMorale,
  rallyGroup,
  evolveGroup,
  rollContamination,
  editCreature,
  befall,
  showCreature,
  rollCreatureSpells,
  creatureAbility,
  creatureCasts,
  creaturesAttack,
  woundCreature,
  markCreature,
  rollTreasure,
  rollRelic,
  rollBartertown,
  showPile,
  clearPile,
  stashPile,
  stashGoods,
  lootTheFallen,
  handOut,
  robotBehaviour,
  overrideRobot,
  shutDownRobot,
  reprogramRobot,
  repairRobot,
  robotAttacks,
  setGroupInitiative,
  discardEncounter,
  editEncounterNotes,
  editPrepared,
  prepareEncounters,
  runEncounter,
  hideCreatures,
  letThemGo,
  renameCreature,
  settleMortalWounds,
  waveMoraleAway,
  rollOnTable,
  rollEncounter,
  rollUnderground,
  keepWatch,
  rollSecretWay,
  rollSecretWeather,
  throwInSecret,
];
