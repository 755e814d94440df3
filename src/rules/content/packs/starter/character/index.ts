import type { Part } from "../../../pack.ts";
import { ARMOR } from "./armor.ts";
import { EQUIPMENT } from "./equipment.ts";
import { WEAPONS } from "./weapons.ts";

export const CHARACTER_PARTS: Part[] = [{ items: [...WEAPONS, ...ARMOR, ...EQUIPMENT] }];
