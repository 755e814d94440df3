import * as v from "valibot";
import { Effect } from "../effects/effect.ts";
import { fields, flag, key, line, list, name, prose } from "../format/fields.ts";

export const entry = {
  id: key,
  name,
  text: prose,
  /** The name of the pack that it comes from. */
  pack: v.optional(line, ""),
  effects: list(Effect),
};

export const Species = fields({
  ...entry,
  /** Humans get a trait and one more skill point, and resist Contamination until they mutate. */
  human: flag(),
});
export type Species = v.InferOutput<typeof Species>;

export const Trait = fields({
  ...entry,
  repeatable: flag(),
  /** What the player names on taking it, such as a Sage's field. */
  asks: v.optional(name),
});
export type Trait = v.InferOutput<typeof Trait>;

export const Condition = fields({
  ...entry,
  tone: v.optional(v.picklist(["bad", "warn", "good"]), "warn"),
  /** It follows from the character's numbers, and is never added by hand. */
  derived: flag(),
});
export type Condition = v.InferOutput<typeof Condition>;

/** The kinds of content that a character refers to by id, and so carries copies of. */
export const carriedLists = {
  species: list(Species),
  traits: list(Trait),
  conditions: list(Condition),
};
export const Carried = fields(carriedLists);
export type Carried = v.InferOutput<typeof Carried>;
export type CarriedKind = keyof Carried;
