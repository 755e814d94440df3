import { FileError } from "@quantum-sheet/rules/base";
import { useMembers } from "../play/members.ts";
import { currentSnapshot, useSaving, watch } from "../play/saving.ts";
import type { Snapshot } from "../storage/snapshot.ts";
import { FATES_SHARED, Session, useParty } from "./session.ts";

let session: Session | undefined;
let following: Promise<void> | undefined;

function follow(snapshot: Snapshot, before?: Snapshot): void {
  const { party } = snapshot.preferences;
  const moved = party?.relay !== session?.membership.relay;
  if (party?.key !== session?.membership.key) {
    const carried = party?.id === session?.membership.id ? session?.state.read() : undefined;
    session?.close();
    session = party ? new Session(party, snapshot.partyCopy) : undefined;
    useParty.setState({ view: undefined });
    useMembers.setState({ members: [] });
    // Under a new key the members start afresh, and nothing that is owed or on offer is forgotten.
    if (carried)
      session?.state.merge({
        parcels: carried.parcels.filter(({ id }) => !carried.fates.some((fate) => fate.id === id)),
        fates: carried.fates.slice(-FATES_SHARED),
      });
    if (carried) session?.offer(carried.settings, carried.packs);
    session?.publish(snapshot);
    session?.connect();
    return;
  }
  if (snapshot.partyCopy && snapshot.partyCopy !== before?.partyCopy) session?.absorb(snapshot.partyCopy);
  session?.publish(snapshot);
  if (moved) session?.connect();
}

/** From now on, follows whichever party this phone is in. */
export function followParty(): Promise<void> {
  following ??= (async () => {
    await watch({ party: true });
    follow(currentSnapshot());
    useSaving.subscribe(
      ({ snapshot }, previous) => snapshot !== previous.snapshot && follow(snapshot, previous.snapshot),
    );
    const wake = (): void => (document.hidden ? void session?.save() : session?.wake());
    document.addEventListener("visibilitychange", wake);
    for (const event of ["online", "offline"]) addEventListener(event, wake);
    addEventListener("pageshow", ({ persisted }) => persisted && wake());
  })();
  return following;
}

export function currentSession(): Session {
  if (!session) throw new FileError("That is a party's code. Join the party first, with its invite.");
  return session;
}
