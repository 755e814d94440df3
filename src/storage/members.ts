import { isSameEvening } from "@quantum-sheet/rules/model";
import { type Seat, stateOf } from "../sync/merge.ts";
import { partyOf, type Snapshot } from "./snapshot.ts";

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

export function hasCook(snapshot: Pick<Snapshot, "membership" | "records">, now: number): boolean {
  return membersOf(snapshot, now).some(({ present, card }) => present && card.cooks);
}
