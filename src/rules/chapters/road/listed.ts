import type { Procedure } from "../../engine/procedure.ts";
import { harvestHerbs } from "./herbs.ts";
import { scavenge } from "./scavenging.ts";
import { exploreTurn, strikeLight, surface } from "./underground.ts";

export const ROAD_PROCEDURES: Procedure[] = [harvestHerbs, scavenge, exploreTurn, strikeLight, surface];
