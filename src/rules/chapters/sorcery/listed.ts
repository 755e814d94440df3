import type { Procedure } from "../../engine/procedure.ts";
import { castSpell, makeFoci } from "./casting.ts";
import { chooseSpell, rollSpells, senseMagic, studyTome } from "./learning.ts";

export const SORCERY_PROCEDURES: Procedure[] = [castSpell, makeFoci, chooseSpell, rollSpells, studyTome, senseMagic];
