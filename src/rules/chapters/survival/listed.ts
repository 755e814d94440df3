import type { Procedure } from "../../engine/procedure.ts";
import { passDays } from "./days.ts";
import { endDay } from "./end-day.ts";
import { passHour, takeBreak } from "./rest.ts";

export const SURVIVAL_PROCEDURES: Procedure[] = [passDays, endDay, takeBreak, passHour];
