import type { Procedure } from "../../engine/procedure.ts";
import { attack, reload } from "./attack.ts";
import { takeDamage, throwMortalWound } from "./damage.ts";
import { endFight, nextRound, throwInitiative, throwReaction, throwSurprise } from "./fight.ts";

export const COMBAT_PROCEDURES: Procedure[] = [
  reload,
  attack,
  takeDamage,
  throwMortalWound,
  throwSurprise,
  throwInitiative,
  nextRound,
  endFight,
  throwReaction,
];
