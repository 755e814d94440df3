import { LIMITS } from "@quantum-sheet/rules/base";
import { giftOf, type Lot, Prepared } from "@quantum-sheet/rules/model";
import * as v from "valibot";

export const ENCOUNTERS_FORMAT = "quantum-sheet/encounters";

export const EncountersFile = v.object({
  format: v.literal(ENCOUNTERS_FORMAT),
  version: v.literal(1),
  encounters: v.pipe(v.array(Prepared), v.maxLength(LIMITS.list)),
});

/** A restored phone is in no party, so the stash comes back as loot that the Referee can hand out again. */
export function stashAsEncounter(stash: readonly Lot[]): Prepared {
  return v.parse(Prepared, { id: "party-stash", name: "The party's stash", loot: giftOf(stash) });
}
