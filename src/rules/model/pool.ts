import * as v from "valibot";
import { fields, integer, line, moment, name, whole } from "../base/fields.ts";
import { distinct } from "../base/lists.ts";
import { sum } from "../base/numbers.ts";
import type { Character } from "./character.ts";

/** How long one sitting at the table can last. */
export const EVENING_MS = 8 * 3_600_000;
/** Two phones' clocks may differ by this much. */
const CLOCK_SLACK_MS = 15 * 60_000;

const Opening = fields({
  /** What the players call the game session. */
  number: whole(),
  /** A character who has had their points for it holds this. */
  key: name,
  /** The latest `session` that its starter knew of, and meant to end. */
  after: whole(),
  /** A move made since then counts, even on a phone that had not heard of the start. */
  from: moment,
});

export const LedgerEntry = fields({
  id: name,
  /** Puts game sessions in order. It is the minute of the start, or one past the last if a clock is behind. */
  session: whole(),
  kind: v.picklist(["start", "earn", "spend", "adjust", "undo"]),
  amount: integer,
  /** For an undo, the id of the entry that it takes back. */
  undoes: v.optional(name),
  by: line,
  /** When it was made, by its own phone's clock. */
  at: v.optional(moment),
  /** On a start. Without it, `session` is also the number. */
  opens: v.optional(Opening),
  /** The id of the character that `by` names, if it is on this phone. */
  actor: v.optional(name),
  /** The id of the party whose pool it belongs to. Without one, it is this phone's own. */
  party: v.optional(name),
});
export type LedgerEntry = v.InferOutput<typeof LedgerEntry>;

/** Entries are only ever added. Their order and any repeats make no difference to the pool. */
export type Ledger = readonly LedgerEntry[];

export type PoolMove = Pick<LedgerEntry, "kind" | "amount" | "opens"> & Partial<Pick<LedgerEntry, "session">>;

export interface Pool {
  /** 0 until the first game session starts. */
  number: number;
  /** The present game session's starts, the latest first. Phones that had not heard of each other each make one. */
  starts: LedgerEntry[];
  /** The latest and the earliest `session` among them. */
  session: number;
  since: number;
  /** The player characters present when it started. */
  present: number;
  /** Below 0 when overdrawn. */
  points: number;
  moves: LedgerEntry[];
}

function standingIn(ledger: Ledger): LedgerEntry[] {
  const undone = new Set(ledger.map((entry) => entry.undoes));
  return distinct(ledger).filter((entry) => entry.kind !== "undo" && !undone.has(entry.id));
}

function numberOf({ opens, session }: LedgerEntry): number {
  return opens?.number ?? session;
}

export function isSameEvening(a: number | undefined, b: number | undefined): boolean {
  return a !== undefined && b !== undefined && Math.abs(a - b) <= EVENING_MS;
}

function wasMadeDuring(starts: readonly LedgerEntry[], { at }: LedgerEntry): boolean {
  return starts.some((start) => start.opens && isSameEvening(at, start.at) && (at ?? 0) >= start.opens.from);
}

const pools = new WeakMap<Ledger, { entries: number; pool: Pool }>();

/** Most actions ask for it and leave a long ledger as it was, so it is worked out once. */
export function groupPool(ledger: Ledger): Pool {
  const known = pools.get(ledger);
  const pool = known?.entries === ledger.length ? known.pool : poolFrom(ledger);
  pools.set(ledger, { pool, entries: ledger.length });
  return pool;
}

function poolFrom(ledger: Ledger): Pool {
  const standing = standingIn(ledger);
  const every = standing
    .filter(({ kind }) => kind === "start")
    .sort((a, b) => b.session - a.session || (b.at ?? 0) - (a.at ?? 0) || (a.id < b.id ? -1 : 1));
  const [latest] = every;
  const starts = every.filter((start) =>
    latest?.opens && start.opens
      ? start.opens.key === latest.opens.key ||
        (start.session > latest.opens.after && isSameEvening(start.at, latest.at))
      : start.session === latest?.session,
  );
  const [session, since] = [latest?.session ?? 0, starts.at(-1)?.session ?? 0];
  const present = Math.max(0, ...starts.map(({ amount }) => amount));
  const moves = standing.filter(
    (move) =>
      move.kind !== "start" && move.session <= session && (move.session >= since || wasMadeDuring(starts, move)),
  );
  // Someone who missed a week gives tonight the number that last week had.
  const number = every.reduce((most, start) => Math.max(most, numberOf(start) + (starts.includes(start) ? 0 : 1)), 0);
  return { number, starts, session, since, present, moves, points: present + sum(moves.map(({ amount }) => amount)) };
}

/** Whether the pool could come out differently without this entry. The rest are history. */
export function bearsOn({ starts, since }: Pool, entry: LedgerEntry): boolean {
  if (entry.session >= since || wasMadeDuring(starts, entry)) return true;
  return entry.opens !== undefined && starts.every((start) => numberOf(entry) >= numberOf(start));
}

/** The move that ends the present game session and opens another. */
export function opening(ledger: Ledger, present: number, key: string, now = 0): PoolMove {
  const standing = standingIn(ledger);
  // Past any session that still has entries, even if its start was undone.
  const after = standing.reduce((latest, { session }) => Math.max(latest, session), 0);
  const from = standing.reduce(
    (first, { at = 0 }) => (at <= now + EVENING_MS ? Math.max(first, at + 1) : first),
    Math.max(0, now - CLOCK_SLACK_MS),
  );
  return {
    kind: "start",
    amount: present,
    session: Math.max(after + 1, Math.floor(now / 60_000)),
    opens: { key, after, from, number: groupPool(ledger).number + 1 },
  };
}

/** Whether this character has had their own points for the present game session. */
export function hasJoined({ gameSession = 0, gameSessionKey }: Character, { starts, session }: Pool): boolean {
  // A phone's own pool stands still while its characters play in a party.
  if (gameSession > session && starts.every(({ party }) => !party)) return true;
  return starts.some(({ opens }) => (opens ? opens.key === gameSessionKey : gameSession === session));
}

export function undoEntry(entry: LedgerEntry): LedgerEntry {
  return { ...entry, id: `${entry.id}~`, kind: "undo", amount: 0, undoes: entry.id };
}
