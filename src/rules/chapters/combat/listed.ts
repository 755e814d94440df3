import type { Procedure } from "../../engine/procedure.ts";
import { attack, reload } from "./attack.ts";
import { takeBlow, takeBoon } from "./blows.ts";
import {
  companionAttack,
  companionMortalWound,
  companionThrow,
  healCompanion,
  markCompanion,
  woundCompanion,
} from "./companions.ts";
import { takeDamage, throwMortalWound } from "./damage.ts";
import { endFight, nextRound, throwInitiative, throwReaction, throwSurprise } from "./fight.ts";

export const COMBAT_PROCEDURES: Procedure[] = [
  companionAttack,
  companionMortalWound,
  companionThrow,
  healCompanion,
  markCompanion,
  woundCompanion,
  reload,
  attack,
  takeDamage,
  takeBlow,
  takeBoon,
  throwMortalWound,
  throwSurprise,
  throwInitiative,
  nextRound,
  endFight,
  throwReaction,
];
