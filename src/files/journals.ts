import { entryId, type JournalEntry } from "../storage/records.ts";
import type { JournalText } from "./backup.ts";

/** The entries on this phone, newest first, by the id of a character or of the Referee. */
export type Journals = ReadonlyMap<string, readonly JournalEntry[]>;

/** Those of a file's entries that are not here. An entry keeps its time and title when it is undone or typed on. */
export function unknownEntries(here: readonly JournalText[], there: readonly JournalText[]): JournalText[] {
  const markOf = ({ at, title }: JournalText): string => `${at} ${title}`;
  const twins = new Map<string, number>();
  for (const mark of here.map(markOf)) twins.set(mark, (twins.get(mark) ?? 0) + 1);
  return there.filter((entry) => {
    const left = twins.get(markOf(entry)) ?? 0;
    twins.set(markOf(entry), left - 1);
    return left <= 0;
  });
}

function restored(
  { at, day, title, lines, undone, facts }: JournalText,
  id: string,
  owner: string,
  seq: number,
): JournalEntry {
  return { at, day, title, lines, undone, facts, seq, id: entryId(`restored-${id}`, owner), characterId: owner };
}

export function freshJournal(owner: string, there: readonly JournalText[]): JournalEntry[] {
  return there.map((entry, index) => restored(entry, String(index), owner, index + 1));
}

/**
 * A file's unknown entries, each placed by its time. Their places are fractions between the phone's own,
 * so no stored entry is rewritten, and the next action is still the newest and can be undone.
 */
export function wovenJournal(
  owner: string,
  here: readonly JournalEntry[],
  there: readonly JournalText[],
  stamp: string,
): JournalEntry[] {
  const mine = [...here].reverse();
  const added = unknownEntries(here, there);
  let older = 0;
  return added.map((entry, index) => {
    while ((mine[older]?.at ?? Number.POSITIVE_INFINITY) <= entry.at) older++;
    const low = mine[older - 1]?.seq ?? 0;
    const high = mine[older]?.seq ?? Math.floor(low) + 1;
    return restored(entry, `${stamp}-${index}`, owner, low + ((high - low) * (index + 1)) / (added.length + 1));
  });
}
