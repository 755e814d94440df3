import * as v from "valibot";
import { flag, name, whole } from "../../base/fields.ts";
import { byId } from "../../base/lists.ts";
import { befall, landBlow } from "../../core/blow.ts";
import { aimOutcomes } from "../../core/outcomes.ts";
import type { Target } from "../../core/strike.ts";
import type { Stage } from "../../engine/scene.ts";
import type { Blow } from "../../model/blow.ts";
import type { Creature } from "../../model/combatant.ts";
import { CONDITION } from "../../model/ids.ts";
import { describeSaves } from "../../sheet/describe-outcome.ts";
import { wounds } from "../../sheet/statuses.ts";
import { takeBlow } from "../combat/blows.ts";

/**
 * A character, or a companion of `owner`, within a creature's reach.
 * One who is not in the action has `defence`, and is sent hits if `called`.
 */
export const Victim = v.object({
  id: name,
  name,
  owner: v.optional(name),
  defence: v.optional(whole(-99, 999)),
  called: flag(),
});
export type Victim = v.InferOutput<typeof Victim>;

/** Out of combat through wounds, which is what earns Frenzy. */
export function isDropped(lifeblood: number, most: number): boolean {
  return wounds(0, lifeblood, most, false).some((id) => id === CONDITION.severeWound || id === CONDITION.mortalWound);
}

export function targetOf(
  scene: Stage,
  { hidden }: Creature,
  { id = "", owner, defence, called }: Partial<Victim>,
): Target {
  const send = (made: Blow): void => {
    // The players are not told the name of what they cannot see.
    const blow = hidden ? { ...made, from: "Something unseen" } : made;
    if (owner) scene.call(owner, befall, { id, blow, player: owner, heals: 0 });
    else scene.call(id, takeBlow, { blow });
  };
  const victim = owner ? byId(scene.characters[owner]?.companions ?? [], id) : scene.characters[id];
  return { defence, victim, send: called ? send : undefined };
}

/** One blow for the character aimed at, and for each other that the Referee says it catches, up to `most` in all. */
export function spread(
  scene: Stage,
  creature: Creature,
  blow: Blow,
  victims: Victim[],
  first: string,
  most: number,
): void {
  const caught = victims.filter(({ id }) => id === first);
  for (const other of victims)
    if (other.id !== first && caught.length < most && scene.offer(`catches:${other.id}`, `It catches ${other.name}`))
      caught.push(other);
  const targets = caught.map((each) => targetOf(scene, creature, each));
  for (const { victim, send } of targets) {
    if (victim) landBlow(scene.as(victim), blow);
    else send?.(blow);
  }
  if (targets.length > 0 && targets.every(({ victim, send }) => victim || send)) return;
  if (blow.unless || blow.halvedBy) scene.note(`Each target takes that${describeSaves(blow)}.`, "warn");
  aimOutcomes({ self: scene.as(creature), aim: "target" }, blow.outcomes);
}
