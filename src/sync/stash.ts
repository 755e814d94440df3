import { byId } from "@quantum-sheet/rules/base";
import { type Lot, withLots, withoutLots } from "@quantum-sheet/rules/model";
import type { Membership } from "./membership.ts";
import type { PartyState } from "./merge.ts";
import type { OwnRequest } from "./stash-requests.ts";

export function isWaiting({ lead }: PartyState, { request, held }: OwnRequest): boolean {
  return !held && !request.got && !request.dropped && !byId(lead?.rulings ?? [], request.id);
}

/** The lead's stash, as it will be if all that this phone has asked is granted. */
export function stashAsAsked(party: Membership, state: PartyState): Lot[] {
  return party.stash
    .filter((own) => isWaiting(state, own))
    .reduce(
      (stash, { request: { put, take, clear } }) => withoutLots(withLots(stash, put), [...take, ...clear]).left,
      state.lead?.stash ?? [],
    );
}
