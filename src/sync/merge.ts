import { type LedgerEntry, REFEREE } from "@quantum-sheet/rules/model";
import type { Card } from "./card.ts";
import type { Lead, OpenCall, PartyRecord, Records } from "./record.ts";

/** A character, and the phone that holds their seat. */
export interface Seat {
  card: Card;
  writer: string;
  away: boolean;
}

/** The party as every phone that holds the same records sees it. */
export interface PartyState {
  lead?: Lead;
  /** The writer who leads. */
  leader?: string;
  /** The records that count, in the order of their writers. */
  records: PartyRecord[];
  /** The writers whose records no longer count, and can be forgotten. */
  gone: ReadonlySet<string>;
  seats: ReadonlyMap<string, Seat>;
  calls: { call: OpenCall; sender: string }[];
  pool: LedgerEntry[];
}

export function seatKey(writer: string, characterId: string): string {
  return `${writer}/${characterId}`;
}

function seatsOf(records: readonly PartyRecord[], lead: Lead | undefined): Map<string, Seat> {
  const seats = new Map<string, Seat>();
  for (const { writer, cards } of records)
    for (const card of cards) {
      if (lead?.removed.includes(seatKey(writer, card.id))) continue;
      if (card.claim >= (seats.get(card.id)?.card.claim ?? 0))
        seats.set(card.id, { card, writer, away: lead?.away.includes(card.id) ?? false });
    }
  return seats;
}

/** Takes the latest record of each writer, in any order. Where two rank alike, the later writer's id wins. */
export function merge(latest: readonly PartyRecord[]): PartyState {
  const former = new Set(latest.flatMap((record) => record.former));
  const living = latest.filter(({ writer }) => !former.has(writer)).sort((a, b) => (a.writer < b.writer ? -1 : 1));
  const { lead, writer: leader } =
    living.reduce<PartyRecord | undefined>(
      (best, record) => (record.lead && record.lead.term >= (best?.lead?.term ?? 0) ? record : best),
      undefined,
    ) ?? {};
  const gone = new Set([...former, ...(lead?.retired ?? []), ...(lead?.removed ?? [])]);
  if (leader) gone.delete(leader);
  const records = living.filter(({ writer }) => !gone.has(writer));
  const seats = seatsOf(records, lead);
  // Goods go with their sender's seat: the copy of the character that holds it says what is on its way.
  const calls = records.flatMap(({ calls, writer }) =>
    calls
      .filter(({ goods, from }) => !goods || (seats.get(from)?.writer ?? writer) === writer)
      .map((call) => ({ call, sender: writer })),
  );
  return { lead, leader, records, gone, seats, calls, pool: records.flatMap(({ pool }) => pool) };
}

/** Of two that are marked as the Referee's, the one that leads or else the later. */
export function refereeOf({ records, leader }: PartyState): PartyRecord | undefined {
  const marked = records.filter(({ referee, left }) => referee && !left);
  return marked.find(({ writer }) => writer === leader) ?? marked.at(-1);
}

/** The writer who plays the calls to a character, or to `REFEREE`. */
export function writerFor(state: PartyState, to: string): string | undefined {
  return (to === REFEREE ? refereeOf(state) : state.seats.get(to))?.writer;
}

/** The day after the last that anyone has ended. */
export function dayOfCards({ lead, seats }: PartyState): number {
  return Math.max(lead?.firstDay ?? 1, ...[...seats.values()].map(({ card }) => (card.ended ?? 0) + 1));
}

const merged = new WeakMap<Records, PartyState>();

export function stateOf(records: Records): PartyState {
  const state = merged.get(records) ?? merge([...records.values()].map(({ record }) => record));
  merged.set(records, state);
  return state;
}
