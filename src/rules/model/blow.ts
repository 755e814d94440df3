import * as v from "valibot";
import { count, flag, key, list, name } from "../base/fields.ts";
import { Condition } from "./entries.ts";
import { Outcome, saves } from "./outcome.ts";

/** A hit whose attacker has thrown every die of theirs. It is all that its victim needs, on whatever phone. */
export const Blow = v.object({
  /** Who deals it, and with what. */
  from: name,
  by: name,
  /** The id of who deals it, and of the character or Referee who plays them. What the hit brings back goes there. */
  maker: v.optional(v.object({ id: name, player: name })),
  amount: count,
  /** How far its throw beat the target. */
  margin: count,
  /** Its maker is healed by half of what gets through. */
  drains: flag(),
  /** What immunities look for. */
  tags: list(key),
  /** Points of armor that it ignores. */
  pierce: count,
  pastArmor: flag(),
  ...saves,
  /** What its critical hit does. */
  wound: list(Outcome),
  /** Rounds that it sets the victim burning for. */
  burns: count,
  outcomes: list(Outcome),
  /** Copies of those that it can give, since the victim may lack their pack. */
  conditions: list(Condition),
});
export type Blow = v.InferOutput<typeof Blow>;
