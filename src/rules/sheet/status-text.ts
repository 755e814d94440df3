import type { Character } from "../model/character.ts";
import type { Condition } from "../model/entries.ts";
import { CONDITION, strainCondition } from "../model/ids.ts";
import { SEVERE_WOUND } from "../rule-texts/conditions.ts";
import { strainText } from "../rule-texts/strain.ts";
import type { CombatantSheet } from "./combatant-sheet.ts";
import { daysToLive } from "./hunger.ts";

/** A condition's text, less what is not true of this character now. */
export function statusText({ id, text }: Condition, character: Character, locks: CombatantSheet["locks"]): string {
  if (id === strainCondition(character.strain))
    return strainText(character.strain, character.settings.strainLocksHeroPoints, daysToLive(character));
  if (id === CONDITION.severeWound && locks.healing) return `${SEVERE_WOUND} ${locks.healing} stops you healing.`;
  if (id === CONDITION.fatigued && character.fatigue.join() === "underground") return `${text} So does a Turn of rest.`;
  return text;
}
