import * as v from "valibot";
import { fields } from "../base/fields.ts";

/** One thing that happened, kept with its journal entry. A kind that this release does not know is kept and ignored. */
export const StoredFact = fields({
  kind: v.string(),
  name: v.optional(v.string()),
  amount: v.optional(v.number()),
  text: v.optional(v.string()),
});
export type StoredFact = v.InferOutput<typeof StoredFact>;

/** What the chronicle is made from. */
export type Fact =
  /** The game session that the facts after it belong to. `name` is its key, and `amount` its number. */
  | { kind: "session"; name: string; amount: number }
  | { kind: "days" | "fight"; amount: number }
  /** A round of this number begins on the Referee's desk. */
  | { kind: "round"; amount: number }
  /** Kilometres, through the terrain of this name. */
  | { kind: "travel"; name?: string; amount: number }
  /** So many creatures, or pieces of a thing. For money, `name` is the currency. */
  | { kind: "foe" | "felled" | "find" | "purchase"; name: string; amount: number }
  | { kind: "money"; name?: string; amount: number }
  /** The damage that got through, and who dealt it. */
  | { kind: "hit"; name?: string; amount: number }
  | { kind: "wound" | "mutation" | "rank" | "death"; name: string }
  /** A player's own words for the game session with the key `name`. With none, the app's lines return. */
  | { kind: "retelling"; name: string; text?: string }
  /** The entry is a player's own writing. */
  | { kind: "written" }
  /** The records were replaced, so what changed in them did not happen in the story. */
  | { kind: "replaced" };
