import * as v from "valibot";
import { flag, key, list, whole } from "../../base/fields.ts";
import { byId, distinct } from "../../base/lists.ts";
import { range } from "../../base/numbers.ts";
import { found } from "../../base/rule-error.ts";
import { strike, type Target } from "../../core/strike.ts";
import { chooseAmong, refereeProcedure } from "../../engine/procedure.ts";
import type { RefereeScene } from "../../engine/scene.ts";
import type { Creature } from "../../model/combatant.ts";
import type { Group } from "../../model/desk.ts";
import { type Attack, attacksOf } from "../../sheet/attacks.ts";
import { creatureSheet } from "../../sheet/combatant-sheet.ts";
import { Hit, takeHit } from "../combat/damage.ts";
import { frenziesMade, isDown } from "../combat/drops.ts";
import { markCondition } from "../conditions/conditions.ts";
import { bandOf } from "./bands.ts";
import { creatureOf, groupOf, hasNerves, isSlain, isStanding } from "./creatures.ts";
import { caughtBy, combatantOf, payerAmong, spread, targetOf, Victim } from "./victims.ts";

/** Tells the Referee when what `harm` does to a group calls for a Morale check. */
export function mindingMorale(scene: RefereeScene, group: Group, harm: () => void): void {
  const band = bandOf(scene.desk, group);
  const creatures = band.flatMap((each) => each.creatures);
  const fallen = (): number => creatures.filter((creature) => !isStanding(creature)).length;
  const anySlain = (): boolean => creatures.some(isSlain);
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
  let left = victims.filter((each) => each.id !== dropped.id && !isOut(scene, each));
  for (let made = frenziesMade(scene.desk, creature) + 1; made <= most && left.length > 0; made++) {
    const side = scene.as(creature).within(`frenzy-${made}`, `Frenzy ${made}`);
    if (!side.offer("frenzy", "Attack another")) return;
    const next = chooseAmong(
      side,
      "victim",
      "At whom?",
      left.map((each) => ({ ...each, label: each.name })),
    );
    scene.desk.fight?.droppers.push(creature.id);
    scene.desk.fight?.frenzied.push(creature.id);
    strike(side, attack, targetOf(side, creature, next));
    if (!isOut(scene, next)) return;
    left = left.filter(({ id }) => id !== next.id);
  }
}

function isOut(scene: RefereeScene, victim: Victim): boolean {
  const combatant = combatantOf(scene, victim);
  return combatant ? isDown(scene.as(combatant)) : victim.down;
}

function areaOf(scene: RefereeScene, creature: Creature, aimed: Victim, victims: Victim[]): Target {
  const caught = caughtBy(scene, victims, aimed.id);
  return {
    defence: aimed.defence,
    payer: payerAmong(scene, caught),
    send: (blow) => spread(scene, creature, blow, caught),
  };
}

/**
 * Every creature of a group that is standing attacks or, with a creature's id, only that one. `attack` is a place
 * among its attacks. `target` is a seat or a companion: a character in the action takes the hits, and any other has `defence`,
 * and is sent them if `called`. `party` is everyone whom a breath or a Frenzy could reach. `inFrenzy`, it is the one
 * attack that a drop on another phone has earned.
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
    inFrenzy: flag(),
  }),
  (scene, { id, attack: place, target = "", defence, called, party, inFrenzy }) => {
    const group = groupOf(scene, id);
    const chosen = group.creatures.filter((creature) => id === group.id || creature.id === id);
    const able = chosen.filter(isStanding);
    const attackOf = (creature: Creature): Attack =>
      found(attacksOf(creature, creatureSheet(creature))[place], "attack");
    const first = found(chosen[0], "creature");
    const { name, weapon } = attackOf(first);
    const seat = byId(scene.desk.groups, target) ?? byId(party, target);
    const aimed = { down: false, ...byId(party, target), defence, called, id: target, name: seat?.name ?? "" };
    const victims = distinct([...(target ? [aimed] : []), ...party]);
    scene.title(`${inFrenzy ? `Frenzy of ${first.name}` : group.name}: ${name}${seat ? ` at ${seat.name}` : ""}`);
    if (able.length === 0) scene.refuse("none-standing", "None of them can fight.");
    if (able.some(({ robot }) => robot?.asimov && robot.state === "active"))
      scene.note("Asimov inhibitors: it will not attack Humans or Near-Humans.", "warn");

    if (inFrenzy) scene.desk.fight?.frenzied.push(first.id);

    let hits = 0;
    for (const creature of able.length > 0 ? able : chosen) {
      const attack = attackOf(creature);
      const times = inFrenzy ? 1 : attack.times;
      for (const made of range(1, times)) {
        const attacker = scene.as(creature).within(`attack-${made}`, times > 1 ? `Attack ${made}` : undefined);
        const stood = !isOut(scene, aimed);
        const at = weapon.area
          ? areaOf(scene.within(`${creature.id}-${made}`), creature, aimed, victims)
          : targetOf(attacker, creature, aimed);
        if (strike(attacker, attack, at).hit) hits += 1;
        if (!weapon.area && stood && isOut(scene, aimed)) frenzy(scene, creature, attack, aimed, victims);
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
