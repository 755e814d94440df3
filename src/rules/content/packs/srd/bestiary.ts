import type { Part } from "../../../model/pack.ts";
import { ANIMALS } from "./bestiary/animals.ts";
import { MONSTROUS_CONDITIONS } from "./bestiary/conditions.ts";
import { GIANT_ANIMALS } from "./bestiary/giant-animals.ts";
import { MARVELS } from "./bestiary/marvels.ts";
import { NPCS } from "./bestiary/npcs.ts";
import { withParts } from "./bestiary/parts.ts";
import { UNDEAD } from "./bestiary/undead.ts";

const MONSTERS = [...[...ANIMALS, ...GIANT_ANIMALS].map(withParts), ...MARVELS, ...UNDEAD].sort((a, b) =>
  a.id < b.id ? -1 : 1,
);

export const BESTIARY: Part = { creatures: [...MONSTERS, ...NPCS], conditions: MONSTROUS_CONDITIONS };
