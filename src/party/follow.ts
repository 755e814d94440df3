import { FileError } from "@quantum-sheet/rules";
import { useFellows } from "../play/fellows.ts";
import { currentShelf, useSaving, watch } from "../play/saving.ts";
import type { Shelf } from "../storage/shelf.ts";
import { FATES_SHARED, Session, useParty } from "./session.ts";

let session: Session | undefined;
let following: Promise<void> | undefined;

function follow(shelf: Shelf, before?: Shelf): void {
  const { party } = shelf.preferences;
  const moved = party?.relay !== session?.membership.relay;
  if (party?.key !== session?.membership.key) {
    const carried = party?.id === session?.membership.id ? session?.state.read() : undefined;
    session?.close();
    session = party ? new Session(party, shelf.partyCopy) : undefined;
    useParty.setState({ view: undefined });
    useFellows.setState({ fellows: [] });
    // Under a new key the members start afresh, and nothing that is owed or on offer is forgotten.
    if (carried)
      session?.state.merge({
        parcels: carried.parcels.filter(({ id }) => !carried.fates.some((fate) => fate.id === id)),
        fates: carried.fates.slice(-FATES_SHARED),
      });
    if (carried) session?.offer(carried.settings, carried.packs);
    session?.publish(shelf);
    session?.connect();
    return;
  }
  if (shelf.partyCopy && shelf.partyCopy !== before?.partyCopy) session?.absorb(shelf.partyCopy);
  session?.publish(shelf);
  if (moved) session?.connect();
}

/** From now on, follows whichever party this phone is in. */
export function followParty(): Promise<void> {
  following ??= (async () => {
    await watch({ party: true });
    follow(currentShelf());
    useSaving.subscribe(({ shelf }, previous) => shelf !== previous.shelf && follow(shelf, previous.shelf));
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
