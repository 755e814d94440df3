import { found } from "@quantum-sheet/rules/base";
import { askParty } from "@quantum-sheet/rules/chapters";
import type { Procedure } from "@quantum-sheet/rules/engine";
import type { PartyDay } from "@quantum-sheet/rules/model";
import { perform } from "../play/actions.ts";
import { notify } from "../play/notices.ts";
import { currentSnapshot } from "../play/saving.ts";
import { turn } from "../play/undo.ts";
import { partyOf, type Snapshot } from "../storage/snapshot.ts";
import { type Incoming, inbox, partyDay } from "../sync/inbox.ts";
import { isSeated } from "../sync/membership.ts";
import { stateOf } from "../sync/merge.ts";
import type { OpenCall } from "../sync/record.ts";
import { declining, keeping, readdressing, takingBack } from "./changes/answering.ts";
import { commitStep } from "./commit.ts";

/** Those of `who` that play on this phone, and so inside the actor's own action. */
export function seatedHere(actor: string, who: readonly string[]): string[] {
  const party = partyOf(currentSnapshot());
  return who.filter((id) => id !== actor && isSeated(party, id));
}

/** `actor` is a character on this phone, or `REFEREE`. The procedure must be one that can be called. */
export function ask<Args>(
  actor: string,
  who: string[],
  { id: procedure }: Procedure<Args>,
  args: NoInfer<Args>,
): Promise<boolean> {
  return perform(actor, askParty, { who, procedure, args }, { others: seatedHere(actor, who) });
}

/** While a call to end a day waits on this phone, that is still the day here. */
export function dayToEnd(snapshot: Snapshot): PartyDay {
  const party = found(partyOf(snapshot), "party");
  const state = stateOf(snapshot.records);
  const waiting = inbox(party, state, snapshot.played).flatMap(({ known, call }) =>
    known?.ends && !call.withdrawn ? [known.ends.day - (known.days ?? 1) + 1] : [],
  );
  return { party: party.id, day: Math.min(partyDay(state), ...waiting) };
}

/** With that player's own dice, traits and Hero Points. The action's actor is `call.to`. */
export function playCall({ call, known }: Incoming): Promise<boolean> {
  const { procedure, args } = found(known, "call");
  return perform(call.to, procedure, args, { answers: call });
}

export function declineCall(call: OpenCall): Promise<boolean> {
  return commitStep(declining(call), { played: [call.id] });
}

/** For a call that was played here and that its sender has undone. */
export async function undoCall(call: OpenCall): Promise<void> {
  const actionId = found(currentSnapshot().played.get(call.id)?.action, "action");
  if (await turn({ actionId, actors: [call.to] }, true)) notify({ text: "Undone here too." });
}

export function keepCall(call: OpenCall): Promise<boolean> {
  return commitStep(keeping(call), { played: [call.id] });
}

export function withdrawCall(id: string): Promise<boolean> {
  return commitStep(takingBack(id));
}

export function readdressCall(id: string): Promise<boolean> {
  return commitStep(readdressing(id));
}
