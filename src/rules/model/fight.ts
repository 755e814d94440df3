import * as v from "valibot";
import { fields, integer, list, name, whole } from "../base/fields.ts";
import { byId } from "../base/lists.ts";
import type { Character } from "./character.ts";

export const FOE_STATES = { unhurt: "Unhurt", hurt: "Hurt", down: "Down" } as const;

/** All that players may know of a creature. */
export const Foe = v.object({
  id: name,
  name,
  /** What the chronicle counts it as. */
  kind: name,
  state: v.picklist(["unhurt", "hurt", "down"]),
  /** What attackers take off their throws. */
  defence: integer,
  fled: v.optional(v.boolean()),
  /** Dead or dying, and not just down. */
  slain: v.optional(v.boolean()),
});
export type Foe = v.InferOutput<typeof Foe>;

/** The public face of the Referee's fight. Nothing hidden is in it. */
export const Fight = fields({
  id: name,
  round: whole(1),
  /** The round has not begun, since some have yet to throw initiative. */
  waits: v.optional(v.boolean()),
  /** Whose turn it is, if they can be seen. */
  turn: v.optional(name),
  order: list(
    v.object({
      id: name,
      name,
      /** A seat with no score yet. */
      toThrow: v.optional(v.boolean()),
      acted: v.optional(v.boolean()),
      /** For a group that is passed over. */
      out: v.optional(v.boolean()),
      /** The foes that this character has dropped in this round. */
      drops: v.optional(whole()),
    }),
  ),
  foes: list(Foe),
});
export type Fight = v.InferOutput<typeof Fight>;

/** The foes that an action can reach, and the one that the player has picked. */
export const Aim = v.object({ fight: name, foes: list(Foe), at: v.optional(name) });
export type Aim = v.InferOutput<typeof Aim>;

/** Which Frenzy attack of this round a drop has earned, if one is still to be made. */
export function frenzyDue({ id, fight, skills }: Character, { id: shared, round, order }: Fight): number | undefined {
  if (fight?.shared !== shared) return undefined;
  const made = fight.frenzy?.round === round ? fight.frenzy.made : 0;
  return made < Math.min(byId(order, id)?.drops ?? 0, skills.combat ?? 0) ? made + 1 : undefined;
}
