import type { Procedure } from "../../engine/procedure.ts";
import { crossHotHexes, spendHoursInBadAir, takeInfectedHit } from "./exposure.ts";
import { mutateNow } from "./mutations.ts";

export const CONTAMINATION_PROCEDURES: Procedure[] = [crossHotHexes, spendHoursInBadAir, takeInfectedHit, mutateNow];
