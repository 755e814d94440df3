import type { Part } from "../../../model/pack.ts";
import { ANIMALS } from "./bestiary/animals.ts";
import { GIANT_ANIMALS } from "./bestiary/giant-animals.ts";
import { MARVELS } from "./bestiary/marvels.ts";
import { NPCS } from "./bestiary/npcs.ts";
import { UNDEAD } from "./bestiary/undead.ts";

const MONSTERS = [...ANIMALS, ...GIANT_ANIMALS, ...MARVELS, ...UNDEAD].sort((a, b) => (a.id < b.id ? -1 : 1));

export const BESTIARY: Part = { creatures: [...MONSTERS, ...NPCS] };
