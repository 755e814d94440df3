import type { Procedure } from "../../engine/procedure.ts";
import { adjustGroupPool, joinGameSession, spendHeroPoint, startGameSession } from "./procedures.ts";

export const HERO_POINTS_PROCEDURES: Procedure[] = [joinGameSession, startGameSession, spendHeroPoint, adjustGroupPool];
