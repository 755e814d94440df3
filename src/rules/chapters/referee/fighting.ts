import * as v from "valibot";
import { flag, key, whole } from "../../base/fields.ts";
import { byId } from "../../base/lists.ts";
import { range } from "../../base/numbers.ts";
import { found } from "../../base/rule-error.ts";
import { strike } from "../../core/strike.ts";
import { refereeProcedure } from "../../engine/procedure.ts";
import type { RefereeScene } from "../../engine/scene.ts";
import type { Blow } from "../../model/blow.ts";
import type { Creature } from "../../model/combatant.ts";
import type { Group } from "../../model/desk.ts";
import { type Attack, attacksOf } from "../../sheet/attacks.ts";
import { creatureSheet } from "../../sheet/combatant-sheet.ts";
import { takeBlow } from "../combat/blows.ts";
import { Hit, takeHit } from "../combat/damage.ts";
import { markCondition } from "../conditions/conditions.ts";
import { bandOf } from "./bands.ts";
import { creatureOf, groupOf, hasNerves, isStanding } from "./creatures.ts";

/** Tells the Referee when what `harm` does to a group calls for a Morale check. */
export function mindingMorale(scene: RefereeScene, group: Group, harm: () => void): void {
  const band = bandOf(scene.desk, group);
  const creatures = band.flatMap((each) => each.creatures);
  const fallen = (): number => creatures.filter((creature) => !isStanding(creature)).length;
  const anySlain = (): boolean =>
    creatures.map((creature) => creatureSheet(creature)).some(({ death, mortalThrowDue }) => death || mortalThrowDue);
  const [fallenBefore, slainBefore] = [fallen(), anySlain()];
  harm();
  const half = creatures.length / 2;
  const shaken = (!slainBefore && anySlain()) || (fallenBefore <= half && fallen() > half);
  if (!shaken || !band.some(hasNerves)) return;
  for (const each of band) each.moraleDue = true;
  scene.note("Time for a Morale check.", "warn");
}

/** The players are not told the name of what they cannot see. */
function sender(scene: RefereeScene, { hidden }: Creature, to: string): (blow: Blow) => void {
  return (blow) => scene.call(to, takeBlow, { blow: hidden ? { ...blow, from: "Something unseen" } : blow });
}

/**
 * Every creature of a group that is standing attacks or, with a creature's id, only that one. `attack` is a place
 * among its attacks. `target` is a seat: a character in the action takes the hits, and any other has `defence`,
 * and is sent them if `called`.
 */
export const creaturesAttack = refereeProcedure(
  "creatures-attack",
  v.object({
    id: v.string(),
    attack: whole(),
    target: v.optional(v.string()),
    defence: v.optional(whole(-99, 999)),
    called: flag(),
  }),
  (scene, { id, attack: place, target = "", defence, called }) => {
    const group = groupOf(scene, id);
    const chosen = group.creatures.filter((creature) => id === group.id || creature.id === id);
    const able = chosen.filter(isStanding);
    const attackOf = (creature: Creature): Attack =>
      found(attacksOf(creature, creatureSheet(creature))[place], "attack");
    const first = found(chosen[0], "creature");
    const { name, weapon } = attackOf(first);
    const seat = byId(scene.desk.groups, target);
    const victim = byId(Object.values(scene.characters), target);
    scene.title(`${group.name}: ${name}${seat ? ` at ${seat.name}` : ""}`);
    if (able.length === 0) scene.refuse("none-standing", "None of them can fight.");
    if (able.some(({ robot }) => robot?.asimov && robot.state === "active"))
      scene.note("Asimov inhibitors: it will not attack Humans or Near-Humans.", "warn");

    let hits = 0;
    for (const creature of able.length > 0 ? able : chosen) {
      const attack = attackOf(creature);
      for (const made of range(1, attack.times)) {
        const attacker = scene.as(creature).within(`attack-${made}`, attack.times > 1 ? `Attack ${made}` : undefined);
        const send = called ? sender(scene, creature, target) : undefined;
        if (strike(attacker, attack, { victim, defence, send }).hit) hits += 1;
      }
    }
    if (hits === 0) return;
    if (weapon.damage === "0" && !weapon.onHit) scene.note(first.statBlock.text, "warn");
  },
);

export const woundCreature = refereeProcedure(
  "wound-creature",
  v.object({ id: v.string(), ...Hit.entries }),
  (scene, { id, ...hit }) => {
    const creature = creatureOf(scene, id);
    scene.title(`Hit ${creature.name} for ${hit.damage}`);
    mindingMorale(scene, groupOf(scene, id), () => takeHit(scene.as(creature), hit));
  },
);

export const markCreature = refereeProcedure(
  "mark-creature",
  v.object({ id: v.string(), ref: key, on: v.boolean() }),
  (scene, { id, ref, on }) => markCondition(scene, creatureOf(scene, id), ref, on),
);
