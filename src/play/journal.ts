import { chronicleOf, type Tale } from "@quantum-sheet/rules/chapters";
import { REFEREE } from "@quantum-sheet/rules/model";
import { useEffect, useMemo, useState } from "react";
import { useShallow } from "zustand/react/shallow";
import { type Findable, findable, search } from "../storage/journal-search.ts";
import { JournalEntry } from "../storage/records.ts";
import { partyOf, type Snapshot, withEntries } from "../storage/snapshot.ts";
import { type JournalIndex, valid } from "../storage/tables.ts";
import { isSeated } from "../sync/membership.ts";
import { currentSnapshot, storage, useSaving } from "./saving.ts";

/** With storage failing, what is in memory is all that there is. */
function readRaw(id: string, by?: JournalIndex): Promise<unknown[]> {
  return storage
    .database()
    .then((database) => database.rawJournalOf(id, by))
    .catch(() => []);
}

/** In a party, the chronicle is of all who play on this phone. */
function tellersFor(snapshot: Snapshot, id: string): string[] {
  const party = partyOf(snapshot);
  if (!party || (id !== REFEREE && !isSeated(party, id))) return [id];
  return [...party.seats.map((seat) => seat.id), ...(party.referee || id === REFEREE ? [REFEREE] : [])];
}

async function readChronicle(tellers: readonly string[]): Promise<Tale[]> {
  const stored = await Promise.all(tellers.map((id) => readRaw(id, "facts.length")));
  const { recent, characters } = currentSnapshot();
  return chronicleOf(
    tellers.flatMap((id, at) => {
      const by = { id, name: characters.get(id)?.character.name };
      const entries = withEntries(valid(JournalEntry, stored[at] ?? []), recent.get(id) ?? []);
      return entries.reverse().map((entry) => ({ ...entry, by }));
    }),
  );
}

/** `of` is a character's id, or the Referee's. Undefined until it has been read. */
export function useChronicle(of: string): Tale[] | undefined {
  const tellers = useSaving(useShallow(({ snapshot }) => tellersFor(snapshot, of)));
  const recent = useSaving(useShallow(({ snapshot }) => tellers.map((id) => snapshot.recent.get(id))));
  const [tales, setTales] = useState<Tale[]>();
  useEffect(() => {
    let current = recent !== undefined;
    void readChronicle(tellers).then((read) => current && setTales(read));
    return () => {
      current = false;
    };
  }, [tellers, recent]);
  return tales;
}

/** The whole journal is read once there is a `query`, even an empty one, so that each keystroke only filters. */
export function useJournalSearch(of: string, query: string | undefined, limit: number): JournalEntry[] | undefined {
  const recent = useSaving(({ snapshot }) => snapshot.recent.get(of));
  const [all, setAll] = useState<Findable[]>();
  const wanted = query !== undefined;
  useEffect(() => {
    let current = wanted;
    if (wanted) void readRaw(of).then((rows) => current && setAll(findable([...rows, ...(recent ?? [])])));
    return () => {
      current = false;
    };
  }, [of, wanted, recent]);
  return useMemo(() => all && search(all, query ?? "", limit), [all, query, limit]);
}
