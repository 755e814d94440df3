import { byId, distinct } from "@quantum-sheet/rules/base";
import type { PartyState } from "../../sync/merge.ts";
import type { Lead } from "../../sync/record.ts";
import type { StashRequest } from "../../sync/stash-requests.ts";

export function requestsIn({ records }: PartyState): StashRequest[] {
  const all = records.flatMap(({ stash }) => stash);
  // A request may be in two records, and one that has been answered is the later.
  return distinct([...all.sort((a, b) => a.since - b.since), ...all.filter(({ got, dropped }) => got || dropped)]);
}

/** How many changes a lead's stash reflects that no record still holds, and that could not be made again. */
function history({ rulings, forgotten }: Lead, requests: readonly StashRequest[]): number {
  return forgotten + rulings.filter(({ id }) => !byId(requests, id)).length;
}

/** A lead taken from last week's copy must not turn the stash back, so it goes on from the longest history. */
export function withLongestHistory(lead: Lead, state: PartyState, now: number): Lead {
  const requests = requestsIn(state);
  const longest = state.records.reduce(
    (best, { lead: other }) => (other && history(other, requests) > history(best, requests) ? other : best),
    lead,
  );
  return longest === lead ? lead : { ...lead, ...stashFrom(longest, now) };
}

/** Another phone's clock says nothing of how old its rulings are. */
export function stashFrom({ stash, rulings, overdrawn, forgotten }: Lead, now: number): Partial<Lead> {
  return { stash, overdrawn, forgotten, rulings: rulings.map((ruling) => ({ ...ruling, at: now })) };
}

/** Whether a phone that has lost the lead still knows more of the stash than the winner. */
export function isStillNeeded(lost: Lead, state: PartyState): boolean {
  const [winner, requests] = [state.lead, requestsIn(state)];
  const lacks = ({ id }: { id: string }): boolean => !byId(winner?.rulings ?? [], id) && Boolean(byId(requests, id));
  return !winner || history(lost, requests) > history(winner, requests) || lost.rulings.some(lacks);
}
