import { RuleError, sum } from "@quantum-sheet/rules/base";
import { type Lot, type Portion, portionsOf, withoutLots } from "@quantum-sheet/rules/model";
import { meaningOf } from "../sync/inbox.ts";
import { writerFrom } from "../sync/membership.ts";
import { stateOf } from "../sync/merge.ts";
import type { OpenCall } from "../sync/record.ts";
import { MOST_LOTS, type OwnRequest, type StashRequest, stashRequest } from "../sync/stash-requests.ts";
import type { JournalEntry } from "./records.ts";
import { type Occasion, partyOf, type Snapshot, type Writes } from "./snapshot.ts";

export function portionsIn(lots: readonly Lot[]): Portion[] {
  return lots.map(({ id, quantity }) => ({ id, quantity }));
}

export function requesting(
  snapshot: Snapshot,
  change: Partial<StashRequest>,
  own: Omit<OwnRequest, "request">,
  { stamp, now }: Occasion,
): Writes {
  const party = partyOf(snapshot);
  if (!party) throw new RuleError("Only a party has a stash.");
  if ((change.put ?? change.take ?? change.clear ?? []).length > MOST_LOTS)
    throw new RuleError(`The stash takes ${MOST_LOTS} things at a time.`);
  const since = stateOf(snapshot.records).lead?.forgotten ?? 0;
  const request = stashRequest(`${writerFrom(stamp)}${party.stash.length}`, now, { ...change, since });
  return { membership: { ...party, stash: [...party.stash, { ...own, request }] } };
}

/** Drops what an action put in the stash, if no other phone has yet heard of it. */
export function unheard(snapshot: Snapshot, action: string): Writes | undefined {
  const party = partyOf(snapshot);
  const stash = party?.stash.filter((own) => !(own.held && own.action === action)) ?? [];
  return party && stash.length < party.stash.length ? { membership: { ...party, stash } } : undefined;
}

/** Shares that went to other phones come back by themselves, if they do. */
function lessShares(lots: readonly Lot[], calls: readonly OpenCall[] = []): Lot[] {
  const shares = calls.flatMap((call) => meaningOf(call)?.parcel?.gift ?? []);
  const away = sum(shares.map(({ money, rations }) => money + rations));
  return withoutLots(lots, portionsOf({ lots }, away)).left;
}

/** What an undo does to the stash: goods that were taken go back, and goods that came from nowhere go again. */
export function unstashing(snapshot: Snapshot, { undo }: JournalEntry, occasion: Occasion): Writes {
  if (undo?.unstashed) return requesting(snapshot, { put: lessShares(undo.unstashed, undo.calls) }, {}, occasion);
  if (!undo?.stashed || !partyOf(snapshot)) return {};
  return (
    unheard(snapshot, undo.actionId) ?? requesting(snapshot, { clear: portionsIn(undo.stashed.lots) }, {}, occasion)
  );
}
