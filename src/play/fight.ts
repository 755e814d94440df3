import { type Aim, type Fight, REFEREE } from "@quantum-sheet/rules/model";
import { create } from "zustand";
import { partyOf, type Snapshot } from "../storage/snapshot.ts";
import { isSeated } from "../sync/membership.ts";
import { stateOf } from "../sync/merge.ts";
import type { PerformOptions } from "./actions.ts";
import { useSaving } from "./saving.ts";

/** The foe that each character last tapped. One picked while standing is let go when it drops. */
export const usePicked = create<Record<string, { foe: string; down: boolean }>>(() => ({}));

function runsHere(snapshot: Snapshot): boolean {
  const party = partyOf(snapshot);
  return party?.running !== undefined && stateOf(snapshot.records).leader === party.writer;
}

/** By codes a fight would be slower than speech, so only the Referee's own phone shares it then. */
function fightOf(snapshot: Snapshot, characterId: string): Fight | undefined {
  const party = partyOf(snapshot);
  const shared = isSeated(party, characterId) && (party?.relay || runsHere(snapshot));
  return shared ? stateOf(snapshot.records).lead?.fight : undefined;
}

export interface InFight {
  fight?: Fight;
  /** None if no foe is left to aim at. */
  aim?: Aim;
  /** On the Referee's own phone the desk is in the action, and so in its undo. */
  atDesk?: PerformOptions;
}

/** The party's fight, as this character takes part in it. */
export function useFight(characterId: string): InFight {
  const fight = useSaving(({ snapshot }) => fightOf(snapshot, characterId));
  const here = useSaving(({ snapshot }) => runsHere(snapshot));
  const picked = usePicked((all) => all[characterId]);
  if (!fight) return {};
  const foes = fight.foes.filter(({ id, state }) => state !== "down" || (picked?.down && picked.foe === id));
  const at = (foes.length === 1 ? foes[0] : foes.find(({ id }) => id === picked?.foe))?.id;
  return {
    fight,
    aim: foes.length > 0 ? { foes, at, fight: fight.id } : undefined,
    atDesk: here ? { others: [REFEREE] } : undefined,
  };
}
