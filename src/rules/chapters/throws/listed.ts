import type { Procedure } from "../../engine/procedure.ts";
import { rollFreely, throwSkill } from "./throws.ts";

export const THROWS_PROCEDURES: Procedure[] = [throwSkill, rollFreely];
