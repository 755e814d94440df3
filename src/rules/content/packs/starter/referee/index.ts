import type { Part } from "../../../../model/pack.ts";
import { ROBOTICS, RUINS, suiting } from "../../../shorthand/eras.ts";
import { REACTIONS, ROBOT_BEHAVIOR } from "./behaviour.ts";
import { CONTAMINATION_INTENSITY } from "./contamination.ts";
import { ENCOUNTER_TABLES } from "./encounters.ts";
import { HOLDS } from "./holds.ts";
import { HUMANOIDS } from "./humanoids.ts";
import { MAGIC_ARMOR } from "./magic-armor.ts";
import { MAGIC_MISCELLANEOUS } from "./magic-miscellaneous.ts";
import { MAGIC_WEAPONS } from "./magic-weapons.ts";
import { MONSTER_MUTATIONS } from "./monster-mutations.ts";
import { ROBOTS } from "./robots.ts";
import { SHIPS } from "./ships.ts";
import { TREASURE_TABLES } from "./treasure.ts";
import { VEHICLE_DAMAGE_TABLES } from "./vehicle-damage.ts";
import { WASTELAND_CREATURES } from "./wasteland-creatures.ts";

export const REFEREE_PARTS: Part[] = [
  { creatures: [...suiting(RUINS, [...WASTELAND_CREATURES, ...HUMANOIDS]), ...suiting(ROBOTICS, ROBOTS)] },
  { tables: [REACTIONS, ...ENCOUNTER_TABLES, ROBOT_BEHAVIOR, CONTAMINATION_INTENSITY] },
  MONSTER_MUTATIONS,
  HOLDS,
  { tables: VEHICLE_DAMAGE_TABLES },
  SHIPS,
  { tables: TREASURE_TABLES },
  MAGIC_WEAPONS,
  MAGIC_ARMOR,
  MAGIC_MISCELLANEOUS,
];
