import type { Procedure } from "../../engine/procedure.ts";
import { addCondition, countRecovery } from "./conditions.ts";

export const CONDITIONS_PROCEDURES: Procedure[] = [addCondition, countRecovery];
