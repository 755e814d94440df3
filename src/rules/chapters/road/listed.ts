import type { Procedure } from "../../engine/procedure.ts";
import { harvestHerbs } from "./herbs.ts";
import { scavenge } from "./scavenging.ts";
import { travelDay } from "./travel.ts";
import { exploreTurn, strikeLight, surface } from "./underground.ts";

export const ROAD_PROCEDURES: Procedure[] = [harvestHerbs, scavenge, travelDay, exploreTurn, strikeLight, surface];
