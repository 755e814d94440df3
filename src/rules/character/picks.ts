import { LEVEL_EFFECTS, pendingLevels } from "../contamination/tracks.ts";
import { capital, plural } from "../words.ts";
import type { Character } from "./character.ts";

/** What a character has earned and not yet chosen or rolled. */
export function pendingPicks(character: Character): string[] {
  const { chosenSpells, randomSpells, startingMutations } = character.owed;
  return [
    ...(chosenSpells > 0 ? [`${plural(chosenSpells, "spell")} to choose`] : []),
    ...(randomSpells > 0 ? [`${plural(randomSpells, "spell")} to roll`] : []),
    ...(startingMutations > 0 ? ["A starting mutation"] : []),
    ...pendingLevels(character).map((level) => capital(LEVEL_EFFECTS[level] ?? "")),
  ];
}
