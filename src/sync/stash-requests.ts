import { fields, moment, whole } from "@quantum-sheet/rules/base";
import { Lot, Portion } from "@quantum-sheet/rules/model";
import * as v from "valibot";
import { counter, few, text } from "./parts.ts";

export const MOST_LOTS = 500;

/** A change to the stash, which only the lead can make. A lead who has not yet made it makes it again. */
export const StashRequest = fields({
  id: text,
  at: moment,
  /** The lead's `forgotten`, as last heard. With a lower one it may be from an old copy of its record, and done. */
  since: v.optional(counter, 0),
  put: few(Lot, MOST_LOTS),
  /** All of it or none. */
  take: few(Portion, MOST_LOTS),
  /** As much of it as is left is thrown away. */
  clear: few(Portion, MOST_LOTS),
  /** The id of the character who takes. */
  for: v.optional(text),
  /** Their name and what they take, for when two are granted one thing. */
  by: v.optional(text),
  what: v.optional(text),
  /** The goods are with their taker. */
  got: v.optional(v.boolean()),
  /** Its taker no longer wants them. */
  dropped: v.optional(v.boolean()),
  /** The ids of the lots that its taker has been asked to give back, and has answered for. */
  mended: v.optional(v.array(text)),
});
export type StashRequest = v.InferOutput<typeof StashRequest>;

/** The lead's word on a request. The stash reflects it from then on. */
export const Ruling = fields({
  id: text,
  at: moment,
  /** What a taker is granted, until they have it. */
  lots: v.optional(v.array(Lot)),
  refused: v.optional(v.boolean()),
});
export type Ruling = v.InferOutput<typeof Ruling>;

/** A request as its own phone keeps it. */
export const OwnRequest = v.object({
  request: StashRequest,
  /** The id of the action that made it. */
  action: v.optional(v.string()),
  /** It stays on this phone until that action's dialog is closed. */
  held: v.optional(v.boolean()),
  /** For a take: the id of the character, or `REFEREE`, and what they pay or whom they share it with. */
  actor: v.optional(v.string()),
  price: v.optional(whole()),
  among: v.optional(v.array(v.object({ id: v.string(), name: v.string() }))),
  /** The actors of the action whose Undo waits for these goods. */
  undoes: v.optional(v.array(v.string())),
  /** What was taken. */
  lots: v.optional(v.array(Lot)),
  /** Since when the lead's stash has reflected it. */
  reflectedAt: v.optional(moment),
});
export type OwnRequest = v.InferOutput<typeof OwnRequest>;

export function stashRequest(id: string, at: number, change: Partial<StashRequest>): StashRequest {
  return v.parse(StashRequest, { ...change, id, at });
}
