import { RuleError } from "@quantum-sheet/rules/base";
import { type KnownCall, readCall } from "@quantum-sheet/rules/chapters";
import type { Call, Run } from "@quantum-sheet/rules/engine";
import type { Result } from "../sync/card.ts";
import { inbox, meaningOf } from "../sync/inbox.ts";
import type { Membership, Played, SentCall } from "../sync/membership.ts";
import { stateOf, writerFor } from "../sync/merge.ts";
import { brief } from "../sync/parts.ts";
import { MOST_CALLS, type OpenCall } from "../sync/record.ts";
import { holding, remembering, sentBack } from "./parcels.ts";
import { inSteps, partyOf, type Snapshot, type Writes } from "./snapshot.ts";

const CORRECTIONS_KEPT = 5;

/** Names the writer who holds the receiver's seat. */
export function addressed(snapshot: Snapshot, call: Call, from: string): OpenCall | undefined {
  const writer = partyOf(snapshot) && writerFor(stateOf(snapshot.records), call.to);
  return writer ? { ...call, from, writer, round: 0, goods: readCall(call)?.parcel ? true : undefined } : undefined;
}

/** An amendment keeps the calls that it still makes. One that has changed is a new call. */
export function callsOf(
  snapshot: Snapshot,
  had: readonly OpenCall[],
  wanted: readonly Call[],
  from: string,
  stamp: string,
): OpenCall[] {
  const asks = ({ to, procedure, args }: Call): string => JSON.stringify([to, procedure, args]);
  const spare = [...had];
  return wanted.map((call, index) => {
    const twin = spare.findIndex((old) => asks(old) === asks(call));
    const id = had.length > 0 ? `${stamp}-${index}` : call.id;
    // Goods wait with their giver, who may be another character in the action.
    const sender = readCall(call)?.parcel?.from ?? from;
    const open = twin < 0 ? addressed(snapshot, { ...call, id }, sender) : spare.splice(twin, 1)[0];
    if (!open) throw new RuleError("Someone whom that is for is no longer in the party.");
    return open;
  });
}

/** Puts calls in this phone's record. One that is there already keeps its place and its writer. */
function withCalls(party: Membership, sent: readonly SentCall[]): Membership {
  const calls = new Map(party.calls.map((each) => [each.call.id, each]));
  for (const each of sent) calls.set(each.call.id, each);
  if (calls.size > MOST_CALLS) throw new RuleError(`${MOST_CALLS} calls wait for answers. Withdraw some first.`);
  const settled = party.settled.filter(({ call }) => !calls.has(call.id));
  return { ...party, settled, calls: [...calls.values()] };
}

/** The call as it was last put, which may be to another phone than at first. */
function asLastPut({ calls, settled }: Membership, call: OpenCall): OpenCall {
  return [...calls, ...settled].find((each) => each.call.id === call.id)?.call ?? call;
}

/** With `hold`, those that a reroll could change wait for the action's dialog to close. */
export function sending(snapshot: Snapshot, calls: readonly OpenCall[], action: string, hold = false): Writes {
  const party = partyOf(snapshot);
  if (!party || calls.length === 0) return {};
  const membership = withCalls(
    party,
    calls.map((call) => ({ call, action, held: (hold && !call.goods && !call.awaited) || undefined })),
  );
  const parcels = calls.flatMap((call) => meaningOf(call)?.parcel ?? []);
  return inSteps(snapshot, [
    () => ({ membership }),
    ...parcels.map((parcel) => (now: Snapshot) => holding(now, parcel)),
  ]);
}

/** Even one that is over is put again, so that its player is asked to undo it. */
export function withdrawing(snapshot: Snapshot, calls: readonly OpenCall[], action: string, undoes?: string[]): Writes {
  const party = partyOf(snapshot);
  if (!party || calls.length === 0) return {};
  const unheard = (id: string): boolean => party.calls.some(({ call, held }) => held && call.id === id);
  const sent = calls
    .filter(({ id }) => !unheard(id))
    .map((call) => ({ action, undoes, call: { ...asLastPut(party, call), withdrawn: true } }));
  const kept = party.calls.filter(({ call, held }) => !held || !calls.some(({ id }) => id === call.id));
  return { membership: withCalls({ ...party, calls: kept }, sent) };
}

/** For a redo. Whoever has kept a call answers from memory, and the rest are asked again. */
export function putAgain(snapshot: Snapshot, calls: readonly OpenCall[]): OpenCall[] {
  const party = partyOf(snapshot);
  return calls.map((call) => {
    const last = party ? asLastPut(party, call) : call;
    return { ...last, round: Math.max(last.round, call.round) + 1, withdrawn: undefined };
  });
}

export function refuseUnlessOpen(snapshot: Snapshot, { id, round }: OpenCall): void {
  const party = partyOf(snapshot);
  const waiting = party ? inbox(party, stateOf(snapshot.records), snapshot.played) : [];
  const state = waiting.find(({ call }) => call.id === id && call.round === round)?.state;
  if (state === "queued") throw new RuleError("An earlier call comes before that one.");
  if (state !== "open") throw new RuleError("That call has been answered or withdrawn.");
}

/** What the sender is told. What a gift changes is the receiver's purse and pack, which the party does not see, and the Referee's dice are secret. */
function resultOf(known: KnownCall | undefined, { steps, changes, question, world }: Run): Result | undefined {
  const news = world.desk && known?.forReferee?.news?.(world.desk);
  if (news) return { text: news };
  if (question || known?.parcel || known?.forReferee) return undefined;
  const thrown = known?.asksDice && steps[0]?.result;
  if (thrown) return { text: brief(thrown.text), total: String(thrown.total) };
  return { text: brief(changes.map(({ text, value }) => (value ? `${text} ${value}` : text)).join(" · ")) };
}

/** Stores what became of a call. If its sender may have been told otherwise, the record says so for a while. */
export function answering(snapshot: Snapshot, played: Played, now: number): Writes {
  const party = partyOf(snapshot);
  const { id, round, fate, result } = played;
  const told = snapshot.played.get(id);
  const changed = told && JSON.stringify([told.fate, told.result]) !== JSON.stringify([fate, result]);
  if (!party || !changed) return { played: [played] };
  const others = party.corrections.filter(({ answer }) => answer.id !== id);
  const corrections = [...others, { answer: { id, round, fate, result }, at: now }].slice(-CORRECTIONS_KEPT);
  return { played: [played], membership: { ...party, corrections } };
}

export function playing(snapshot: Snapshot, call: OpenCall, action: string, run: Run, now: number): Writes {
  const parcel = meaningOf(call)?.parcel;
  const result = resultOf(meaningOf(call), run);
  const played: Played = { id: call.id, round: call.round, fate: "played", action, result };
  return inSteps(snapshot, [(at) => answering(at, played, now), (at) => (parcel ? remembering(at, parcel) : {})]);
}

/** A played call is undone or made again. Its sender may have let go of its goods, so they go back as a new gift. */
export function turningPlayed(
  snapshot: Snapshot,
  call: OpenCall,
  action: string,
  undone: boolean,
  now: number,
): Writes {
  const parcel = meaningOf(call)?.parcel;
  const { round = call.round, result, ...row } = snapshot.played.get(call.id) ?? {};
  if (!undone && "action" in row && row.action !== action) throw new RuleError("That call has been answered since.");
  const fate = !undone ? "played" : parcel ? "returned" : "declined";
  return inSteps(snapshot, [
    (at) => answering(at, { id: call.id, round, fate, result, action }, now),
    (at) => (parcel ? holding(at, sentBack(parcel)) : {}),
  ]);
}
