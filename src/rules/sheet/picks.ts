import { plural } from "../base/words.ts";
import type { Character } from "../model/character.ts";
import type { Trait } from "../model/entries.ts";
import { advancesOwed } from "../model/rank.ts";
import { type Feature, features } from "./features.ts";
import { hasMutationsDue } from "./tracks.ts";

export interface PendingPick {
  id: "advance" | "chooseSpell" | "rollSpells" | "mutateNow" | "callCompanion";
  label: string;
}

export function traitsWithCompanionDue(character: Character): Feature<Trait>[] {
  return features(character, "traits", character.traits).filter(({ held, entry }) => entry.companion && !held.answered);
}

/** What a character has earned and not yet chosen or rolled. Each `id` is the export that settles it. */
export function pendingPicks(character: Character): PendingPick[] {
  const { chosenSpells, randomSpells } = character.owed;
  const magic = character.settings.skills.includes("sorcery");
  const advances = advancesOwed(character);
  const [calling] = traitsWithCompanionDue(character);
  const picks: [boolean, PendingPick][] = [
    [
      advances > 0,
      {
        id: "advance",
        label: advances > 1 ? `${advances} new Ranks` : "A new Rank",
      },
    ],
    [magic && chosenSpells > 0, { id: "chooseSpell", label: `${plural(chosenSpells, "spell")} to choose` }],
    [magic && randomSpells > 0, { id: "rollSpells", label: `${plural(randomSpells, "spell")} to roll` }],
    [hasMutationsDue(character), { id: "mutateNow", label: "A mutation is coming" }],
    [calling !== undefined, { id: "callCompanion", label: `Call your ${calling?.entry.name}` }],
  ];
  return picks.flatMap(([due, pick]) => (due ? [pick] : []));
}
