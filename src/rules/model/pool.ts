import * as v from "valibot";
import { fields, integer, line, name, whole } from "../base/fields.ts";
import { sum } from "../base/numbers.ts";

export const LedgerEntry = fields({
  id: name,
  /** Game sessions are numbered, so two phones that start one at once land in the same one. */
  session: whole(),
  kind: v.picklist(["start", "earn", "spend", "adjust", "undo"]),
  amount: integer,
  /** For an undo, the id of the entry that it takes back. */
  undoes: v.optional(name),
  by: line,
  /** The id of the character that `by` names, if it is on this phone. */
  actor: v.optional(name),
  /** The id of the party whose pool it belongs to. Without one, it is this phone's own. */
  party: v.optional(name),
});
export type LedgerEntry = v.InferOutput<typeof LedgerEntry>;

/** Entries are only ever added. Their order and any repeats make no difference to the pool. */
export type Ledger = readonly LedgerEntry[];

export type PoolMove = Pick<LedgerEntry, "kind" | "amount">;

export interface Pool {
  /** 0 until the first game session starts. */
  session: number;
  /** The player characters present when it started. */
  present: number;
  /** Below 0 when overdrawn. */
  points: number;
  moves: LedgerEntry[];
  /** Past any session that still has entries, even if its start was undone. */
  nextSession: number;
}

export function groupPool(ledger: Ledger): Pool {
  const undone = new Set(ledger.map((entry) => entry.undoes));
  const unique = new Map(ledger.map((entry) => [entry.id, entry]));
  const standing = [...unique.values()].filter((entry) => entry.kind !== "undo" && !undone.has(entry.id));
  const starts = standing.filter((entry) => entry.kind === "start");
  const session = starts.reduce((latest, start) => Math.max(latest, start.session), 0);
  const present = starts.reduce((most, start) => (start.session === session ? Math.max(most, start.amount) : most), 0);
  const moves = standing.filter((entry) => entry.session === session && entry.kind !== "start");
  const nextSession = standing.reduce((latest, entry) => Math.max(latest, entry.session), 0) + 1;
  return { session, nextSession, present, moves, points: present + sum(moves.map((move) => move.amount)) };
}

export function undoEntry(entry: LedgerEntry): LedgerEntry {
  return { ...entry, id: `${entry.id}~`, kind: "undo", amount: 0, undoes: entry.id };
}
