import { byId, sum } from "@quantum-sheet/rules/base";
import { giveUpGoods } from "@quantum-sheet/rules/chapters";
import {
  type Holding,
  type Lot,
  type Portion,
  pilesOf,
  portionsOf,
  REFEREE,
  type StashPile,
  withoutLots,
} from "@quantum-sheet/rules/model";
import { useMemo } from "react";
import { perform } from "../play/actions.ts";
import { useMembership } from "../play/members.ts";
import { useSaving } from "../play/saving.ts";
import { portionsIn } from "../storage/stash.ts";
import type { Membership } from "../sync/membership.ts";
import { type PartyState, stateOf } from "../sync/merge.ts";
import type { StashRequest } from "../sync/stash-requests.ts";
import { clearing, isWaiting, mending, stashAsAsked, type Taker, taking } from "./changes/stash.ts";
import { commitStep } from "./commit.ts";

/** Goods that two leads each granted. */
export interface StashClash {
  id: string;
  what: string;
  /** The other taker's name. */
  rival: string;
  /** Set for the later taker, who is asked to give these back. */
  owed?: { actor: string; lots: Lot[]; price: number };
}

export interface StashView {
  /** As they will be once the lead has heard this phone. */
  piles: StashPile[];
  /** What this phone has asked, and the lead has not yet heard. */
  waiting: StashRequest[];
  clashes: StashClash[];
}

export function clashesOf(party: Membership, { lead, records }: PartyState): StashClash[] {
  const everyRequest = records.flatMap(({ stash }) => stash);
  return (lead?.clashes ?? []).flatMap(({ earlier = "", later, over }) =>
    party.stash.flatMap(({ request: { id, what = "", mended }, lots, actor = REFEREE, price = 0 }) => {
      if (![earlier, later].includes(id) || !lots || mended) return [];
      const rival = byId(everyRequest, id === later ? earlier : later)?.by ?? "Someone";
      const pieces = (portions: readonly Portion[]): number => sum(portions.map(({ quantity }) => quantity));
      const owed = {
        actor,
        lots: withoutLots(lots, over).taken,
        price: Math.floor((price * pieces(over)) / pieces(lots)),
      };
      return [{ id, what, rival, owed: id === later ? owed : undefined }];
    }),
  );
}

export function useStash(): StashView | undefined {
  const party = useMembership();
  const records = useSaving(({ snapshot }) => snapshot.records);
  return useMemo(() => {
    const state = stateOf(records);
    return (
      party && {
        piles: pilesOf(stashAsAsked(party, state)),
        waiting: party.stash.flatMap((own) => (isWaiting(state, own) ? [own.request] : [])),
        clashes: clashesOf(party, state),
      }
    );
  }, [party, records]);
}

/** The goods reach `taker.actor` as soon as the lead grants them, with no further tap. */
export function takeGoods(holding: Holding, quantity: number, taker: Taker): Promise<boolean> {
  return commitStep(taking(portionsOf(holding, quantity), taker), { characters: [taker.actor] });
}

/** What will not divide stays in the stash. */
export function splitGoods(holding: Holding, actor: string, among: { id: string; name: string }[]): Promise<boolean> {
  return takeGoods(holding, holding.quantity - (holding.quantity % among.length), { actor, among });
}

export function clearGoods(holdings: readonly Holding[]): Promise<boolean> {
  return commitStep(clearing(portionsIn(holdings.flatMap(({ lots }) => lots))));
}

export function keepClashed({ id }: StashClash): Promise<boolean> {
  return commitStep(mending(id));
}

export async function returnClashed(clash: StashClash): Promise<void> {
  const { actor = REFEREE, ...goods } = clash.owed ?? {};
  if (actor === REFEREE || (await perform(actor, giveUpGoods, goods))) await keepClashed(clash);
}
