import * as v from "valibot";
import { flag, key, list, whole } from "../../base/fields.ts";
import { byId, distinct } from "../../base/lists.ts";
import { range } from "../../base/numbers.ts";
import { found } from "../../base/rule-error.ts";
import { strike } from "../../core/strike.ts";
import { chooseAmong, refereeProcedure } from "../../engine/procedure.ts";
import type { RefereeScene } from "../../engine/scene.ts";
import type { Blow } from "../../model/blow.ts";
import type { Creature } from "../../model/combatant.ts";
import type { Group } from "../../model/desk.ts";
import { type Attack, attacksOf } from "../../sheet/attacks.ts";
import { creatureSheet } from "../../sheet/combatant-sheet.ts";
import { Hit, takeHit } from "../combat/damage.ts";
import { markCondition } from "../conditions/conditions.ts";
import { bandOf } from "./bands.ts";
import { creatureOf, groupOf, hasNerves, isStanding } from "./creatures.ts";
import { isDropped, spread, targetOf, Victim } from "./victims.ts";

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

/** Each drop earns an attack on someone else, as many times as the creature's Combat. */
function frenzy(scene: RefereeScene, creature: Creature, attack: Attack, dropped: Victim, victims: Victim[]): void {
  const most = creature.skills.combat ?? 0;
  let left = victims.filter(({ id }) => id !== dropped.id && !isDown(scene, id));
  for (let made = 1; made <= most && left.length > 0; made++) {
    const side = scene.as(creature).within(`frenzy-${made}`, `Frenzy ${made}`);
    if (!side.offer("frenzy", "Attack another")) return;
    const next = chooseAmong(
      side,
      "victim",
      "At whom?",
      left.map((each) => ({ ...each, label: each.name })),
    );
    strike(side, attack, targetOf(side, creature, next));
    if (!isDown(scene, next.id)) return;
    left = left.filter(({ id }) => id !== next.id);
  }
}

/** Known only of a character in the action. */
function isDown(scene: RefereeScene, id: string): boolean {
  const character = byId(Object.values(scene.characters), id);
  if (!character) return false;
  const { death, maxLifeblood } = scene.as(character).sheet();
  return death !== undefined || isDropped(character.lifeblood.current, maxLifeblood.value);
}

/**
 * Every creature of a group that is standing attacks or, with a creature's id, only that one. `attack` is a place
 * among its attacks. `target` is a seat or a companion: a character in the action takes the hits, and any other has `defence`,
 * and is sent them if `called`. `party` is everyone whom a breath or a Frenzy could reach.
 */
export const creaturesAttack = refereeProcedure(
  "creatures-attack",
  v.object({
    id: v.string(),
    attack: whole(),
    target: v.optional(v.string()),
    defence: v.optional(whole(-99, 999)),
    called: flag(),
    party: list(Victim),
  }),
  (scene, { id, attack: place, target = "", defence, called, party }) => {
    const group = groupOf(scene, id);
    const chosen = group.creatures.filter((creature) => id === group.id || creature.id === id);
    const able = chosen.filter(isStanding);
    const attackOf = (creature: Creature): Attack =>
      found(attacksOf(creature, creatureSheet(creature))[place], "attack");
    const first = found(chosen[0], "creature");
    const { name, weapon } = attackOf(first);
    const seat = byId(scene.desk.groups, target) ?? byId(party, target);
    const aimed = { defence, called, id: target, name: seat?.name ?? "", owner: byId(party, target)?.owner };
    const victims = distinct([...(target ? [aimed] : []), ...party]);
    scene.title(`${group.name}: ${name}${seat ? ` at ${seat.name}` : ""}`);
    if (able.length === 0) scene.refuse("none-standing", "None of them can fight.");
    if (able.some(({ robot }) => robot?.asimov && robot.state === "active"))
      scene.note("Asimov inhibitors: it will not attack Humans or Near-Humans.", "warn");

    let hits = 0;
    for (const creature of able.length > 0 ? able : chosen) {
      const attack = attackOf(creature);
      for (const made of range(1, attack.times)) {
        const attacker = scene.as(creature).within(`attack-${made}`, attack.times > 1 ? `Attack ${made}` : undefined);
        const send = (blow: Blow): void =>
          spread(scene.within(`${creature.id}-${made}`), creature, blow, victims, target, victims.length);
        const stood = !isDown(scene, target);
        if (strike(attacker, attack, weapon.area ? { defence, send } : targetOf(attacker, creature, aimed)).hit)
          hits += 1;
        if (!weapon.area && stood && isDown(scene, target)) frenzy(scene, creature, attack, aimed, victims);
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
