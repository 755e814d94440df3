import * as v from "valibot";
import { flag, list, name } from "../../base/fields.ts";
import { byId } from "../../base/lists.ts";
import { smite } from "../../core/aim.ts";
import { blowOf, landBlow, takeOnce } from "../../core/blow.ts";
import { applyOutcomes } from "../../core/outcomes.ts";
import { refuseIfPastHealing } from "../../core/recovery.ts";
import { throwAgain, throwDamageAgain } from "../../core/strike.ts";
import { chooseAmong, procedure } from "../../engine/procedure.ts";
import type { Scene } from "../../engine/scene.ts";
import { Blow, rerollsOf } from "../../model/blow.ts";
import { REFEREE } from "../../model/desk.ts";
import type { Aim } from "../../model/fight.ts";
import type { Outcome, Smiting } from "../../model/outcome.ts";
import { groupPool } from "../../model/pool.ts";
import { isDown, noteDrop } from "./drops.ts";

const PAYERS = [
  { id: "personal", label: "My point" },
  { id: "group", label: "Group pool" },
] as const;

const REROLL_WORDS = { attack: "The attack", damage: "Its damage" };

export function payToForce(scene: Scene): void {
  const payers = PAYERS.filter(({ id }) => id === "personal" || groupPool(scene.ledger()).points > 0);
  scene.hooks.pay(scene, chooseAmong(scene, "payer", "Whose point?", payers).id);
}

/** The second result stands. Undefined if that is a miss. */
function forceReroll(scene: Scene, blow: Blow): Blow | undefined {
  const throws = rerollsOf(blow).map((id) => ({ id, label: REROLL_WORDS[id] }));
  const { id } = chooseAmong(scene, "which-throw", "What must the Referee reroll?", throws);
  payToForce(scene);
  return id === "attack" ? throwAgain(scene, blow) : throwDamageAgain(scene, blow);
}

/** `on` is a companion that is hit in the character's place. `switches` and `forced` are the player's own to set. */
export const BlowTaken = v.object({
  blow: Blow,
  on: v.optional(v.object({ id: name, name })),
  switches: list(v.string()),
  forced: flag(),
});

export const takeBlow = procedure("take-blow", BlowTaken, (scene, { blow, on, switches, forced }) => {
  const { companions, fight } = scene.character;
  const companion = on && byId(companions, on.id);
  scene.title(`${blow.from}: ${blow.by}${on ? ` at ${on.name}` : ""}`);
  if (on && !companion) return scene.note("They have left the fight.");
  const victim = companion ? scene.as(companion) : scene;
  const stood = !isDown(victim);
  const standing = forced ? forceReroll(scene, blow) : blow;
  if (standing) landBlow(victim, standing, switches);
  // A breath or a spell earns no Frenzy.
  const attacker = blow.dice?.toHit && blow.maker?.player === REFEREE ? blow.maker.id : undefined;
  if (attacker && fight?.shared && stood && isDown(victim))
    scene.call(REFEREE, noteDrop, { fight: fight.shared, by: attacker, whom: victim.combatant.name });
});

export const Boon = v.object({ blow: Blow });

export const takeBoon = procedure("take-boon", Boon, (scene, { blow }) => {
  scene.title(`${blow.by}, from ${blow.from}`);
  refuseIfPastHealing(scene, blow.outcomes);
  landBlow(scene, blow);
});

/** Something that its user may put on one of several. */
interface Bestowed {
  by: string;
  /** What it does to an ally, and to a foe unless `atFoe` says otherwise. */
  outcomes: readonly Outcome[];
  atFoe?: Smiting;
  once?: Blow["once"];
  /** Its user can be its target. */
  onSelf?: boolean;
}

/** Offers to put it on its user, another member of the party, or a foe. Returns whether that was taken up. */
export function offerToTargets(scene: Scene, { by, atFoe, once, onSelf, ...given }: Bestowed, aim?: Aim): boolean {
  const outcomes = given.outcomes.map(({ aim: _aim, ...outcome }) => outcome);
  if (outcomes.length === 0) return false;
  const allies = scene.members.flatMap(({ id, name }) => (id ? [{ id, label: name }] : []));
  const taken = scene.offerOne([
    ...(onSelf ? [{ id: "on-me", label: "Use it on me" }] : []),
    ...(allies.length > 0 ? [{ id: "on-ally", label: "Use it on an ally" }] : []),
    ...(aim || atFoe ? [{ id: "on-foe", label: "Use it on a foe" }] : []),
  ]);
  if (taken?.id === "on-me") {
    refuseIfPastHealing(scene, outcomes);
    takeOnce(scene, by, once);
    applyOutcomes(scene, outcomes);
  } else if (taken?.id === "on-ally") {
    const { id, label } = chooseAmong(scene, "ally", "On whom?", allies);
    scene.note(`It goes to ${label}.`);
    scene.call(id, takeBoon, { blow: blowOf(scene, { by, outcomes, once }) });
  } else if (taken) smite(scene, by, atFoe ?? { outcomes }, aim, once);
  return taken !== undefined;
}
