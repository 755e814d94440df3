import { isSameEvening, type Member } from "@quantum-sheet/rules/model";
import { useMemo } from "react";
import { partyOf, type Snapshot } from "../storage/snapshot.ts";
import type { Card } from "../sync/card.ts";
import { isSeated, type Membership } from "../sync/membership.ts";
import { type Seat, stateOf } from "../sync/merge.ts";
import { currentSnapshot, useSaving } from "./saving.ts";

export interface PartyMember extends Seat {
  /** The character is on this phone. */
  here: boolean;
  seenAt: number;
  /** Alive, not away, and seen this evening. Only these count for the pool and make the party's throws. */
  present: boolean;
}

export function membersOf(snapshot: Pick<Snapshot, "membership" | "records">, now: number): PartyMember[] {
  const party = partyOf(snapshot);
  const seats = party ? [...stateOf(snapshot.records).seats.values()] : [];
  return seats
    .map((seat) => {
      const here = seat.writer === party?.writer;
      const seenAt = here ? now : (snapshot.records.get(seat.writer)?.seenAt ?? 0);
      return { ...seat, here, seenAt, present: !seat.away && !seat.card.dead && isSameEvening(seenAt, now) };
    })
    .sort((a, b) => a.card.name.localeCompare(b.card.name));
}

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
