import type { Member } from "@quantum-sheet/rules/model";
import { useMemo } from "react";
import { membersOf, type PartyMember } from "../storage/members.ts";
import { partyOf } from "../storage/snapshot.ts";
import type { Card } from "../sync/card.ts";
import { isSeated, type Membership } from "../sync/membership.ts";
import { currentSnapshot, useSaving } from "./saving.ts";

export type { PartyMember };

export function useMembership(): Membership | undefined {
  return useSaving(({ snapshot }) => partyOf(snapshot));
}

/** A screen that stays open passes the time, so that those who have gone home drop out. */
export function useMembers(now?: number): PartyMember[] {
  const membership = useMembership();
  const records = useSaving(({ snapshot }) => snapshot.records);
  return useMemo(() => membersOf({ membership, records }, now ?? Date.now()), [membership, records, now]);
}

export function presentCards(members: readonly PartyMember[]): Card[] {
  return members.flatMap(({ present, card }) => (present ? [card] : []));
}

/** None for a character who is not in the party. */
export function otherMembers(characterId: string): Member[] | undefined {
  const snapshot = currentSnapshot();
  if (!isSeated(partyOf(snapshot), characterId)) return undefined;
  return presentCards(membersOf(snapshot, Date.now()))
    .filter(({ id }) => id !== characterId)
    .map(({ name, skills }) => ({ name, skills }));
}
