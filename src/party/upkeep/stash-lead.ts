import { byId, distinct } from "@quantum-sheet/rules/base";
import { withLots, withoutLots } from "@quantum-sheet/rules/model";
import type { Writes } from "../../storage/snapshot.ts";
import type { Clash, Ruling, StashRequest } from "../../sync/stash-requests.ts";
import { changing, type InParty } from "./step.ts";

/** A ruling outlasts its request by this long, in case an older copy of that record turns up. */
const RULING_KEPT_MS = 86_400_000;

/** Goods go in before any come out, and goods that someone already has come out before any are granted. */
function rank({ put, take, got }: StashRequest): number {
  return put.length > 0 ? 0 : got ? 1 : take.length > 0 ? 2 : 3;
}

/** The lead makes each change to the stash that its own does not yet reflect. */
export function ruleOnStash({ party, state, now }: InParty): Writes {
  const { lead } = party;
  if (!lead) return {};
  const requests = distinct(state.records.flatMap((record) => record.stash));
  let { stash } = lead;
  const rulings = lead.rulings.flatMap((ruling): Ruling[] => {
    const request = byId(requests, ruling.id);
    // A refusal of what another lead has granted cannot stand.
    if (request?.got) return ruling.refused ? [] : [{ id: ruling.id, at: ruling.at }];
    if (request || Math.abs(now - ruling.at) < RULING_KEPT_MS) return [ruling];
    stash = withLots(stash, ruling.lots ?? []);
    return [];
  });
  const clashes = lead.clashes.filter(
    ({ later }) => byId(requests, later)?.mended === undefined && byId(rulings, later),
  );

  function clashOver(request: StashRequest, over: Clash["over"]): Clash {
    const granted = ({ id }: StashRequest): boolean => rulings.some((ruling) => ruling.id === id && !ruling.refused);
    const wantsIt = ({ take }: StashRequest): boolean => take.some(({ id }) => byId(over, id));
    const free = ({ id, mended }: StashRequest): boolean => !mended && !clashes.some(({ later }) => later === id);
    const [rival] = requests.filter((each) => granted(each) && wantsIt(each) && free(each)).sort((a, b) => b.at - a.at);
    const covers = over.every(({ id, quantity }) => (byId(rival?.take ?? [], id)?.quantity ?? 0) >= quantity);
    return rival && rival.at > request.at && covers
      ? { over, earlier: request.id, later: rival.id }
      : { over, earlier: rival?.id, later: request.id };
  }

  for (const request of [...requests].sort((a, b) => rank(a) - rank(b) || a.at - b.at)) {
    const { id, put, take, clear, got, mended } = request;
    if (byId(rulings, id)) continue;
    const { left, taken, lacking } = withoutLots(withLots(stash, put), [...take, ...clear]);
    const refused = take.length > 0 && lacking.length > 0 && !got;
    if (got && lacking.length > 0 && !mended) clashes.push(clashOver(request, lacking));
    if (!refused) stash = left;
    rulings.push(
      refused ? { id, at: now, refused } : { id, at: now, lots: take.length > 0 && !got ? taken : undefined },
    );
  }
  return changing(party, { lead: { ...lead, stash, rulings, clashes } });
}
