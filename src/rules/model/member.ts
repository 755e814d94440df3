import * as v from "valibot";
import { whole } from "../base/fields.ts";

/** A net DM, and Advantage or Disadvantage if there is either. */
export const Edge = v.object({ dm: whole(-999, 999), mode: v.optional(v.picklist(["advantage", "disadvantage"])) });
export type Edge = v.InferOutput<typeof Edge>;

/** Another member of the party, as far as a party's throws and meals need one. */
export const Member = v.object({
  id: v.optional(v.string()),
  name: v.string(),
  skills: v.record(v.string(), v.number()),
  /** By skill, or `skill/tag`. Only where it is not just the level. */
  edges: v.optional(v.record(v.string(), Edge)),
  cooks: v.optional(v.boolean()),
});
export type Member = v.InferOutput<typeof Member>;
