import * as v from "valibot";
import { flag, list } from "../../base/fields.ts";
import { blowOf, landBlow } from "../../core/blow.ts";
import { refuseIfPastHealing } from "../../core/recovery.ts";
import { throwAgain, throwDamageAgain } from "../../core/strike.ts";
import { chooseAmong, procedure } from "../../engine/procedure.ts";
import type { Scene } from "../../engine/scene.ts";
import { Blow, rerollsOf } from "../../model/blow.ts";
import type { Outcome } from "../../model/outcome.ts";
import { groupPool } from "../../model/pool.ts";

const PAYERS = [
  { id: "personal", label: "My point" },
  { id: "group", label: "Group pool" },
] as const;

const REROLL_WORDS = { attack: "The attack", damage: "Its damage" };

/** The second result stands. Undefined if that is a miss. */
function forceReroll(scene: Scene, blow: Blow): Blow | undefined {
  const throws = rerollsOf(blow).map((id) => ({ id, label: REROLL_WORDS[id] }));
  const { id } = chooseAmong(scene, "which-throw", "What must the Referee reroll?", throws);
  const payers = PAYERS.filter(({ id }) => id === "personal" || groupPool(scene.ledger()).points > 0);
  scene.hooks.pay(scene, chooseAmong(scene, "payer", "Whose point?", payers).id);
  return id === "attack" ? throwAgain(scene, blow) : throwDamageAgain(scene, blow);
}

/** `switches` and `forced` are the victim's own to set. */
export const BlowTaken = v.object({ blow: Blow, switches: list(v.string()), forced: flag() });

export const takeBlow = procedure("take-blow", BlowTaken, (scene, { blow, switches, forced }) => {
  scene.title(`${blow.from}: ${blow.by}`);
  const standing = forced ? forceReroll(scene, blow) : blow;
  if (standing) landBlow(scene, standing, switches);
});

export const Boon = v.object({ blow: Blow });

export const takeBoon = procedure("take-boon", Boon, (scene, { blow }) => {
  scene.title(`${blow.by}, from ${blow.from}`);
  refuseIfPastHealing(scene, blow.outcomes);
  landBlow(scene, blow);
});

/** In a party, offers to put these outcomes on another member. Returns whether that was taken up. */
export function offerToAlly(scene: Scene, by: string, outcomes: Outcome[]): boolean {
  const allies = scene.members.flatMap(({ id, name }) => (id ? [{ id, label: name }] : []));
  if (allies.length === 0 || !scene.offer("on-ally", "It is on an ally")) return false;
  const { id, label } = chooseAmong(scene, "ally", "On whom?", allies);
  scene.note(`It goes to ${label}.`);
  scene.call(id, takeBoon, { blow: blowOf(scene, { by, outcomes }) });
  return true;
}
