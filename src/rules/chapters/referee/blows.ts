import * as v from "valibot";
import { flag, key, whole } from "../../base/fields.ts";
import { LIMITS } from "../../base/limits.ts";
import { byId, dropWhere } from "../../base/lists.ts";
import { dice, diceOf } from "../../base/notation.ts";
import { range } from "../../base/numbers.ts";
import { found } from "../../base/rule-error.ts";
import { capital, plural } from "../../base/words.ts";
import { sayWith } from "../../engine/dice-steps.ts";
import { procedure, type Scene } from "../../engine/scene.ts";
import { LONG_RANGE, TO_HIT } from "../../sheet/attacks.ts";
import { dealDamage } from "../combat/attack.ts";
import { divideDamage, fateOf, MORTAL_WOUND } from "../combat/damage.ts";
import { rollDuration } from "../conditions/conditions.ts";
import { groupOf, headsLeft, isStanding, memberOf, SPECIAL_RULES, sheetOf } from "./creatures.ts";

/** Every member that is standing attacks, and a hydra once for each head. With a member's id, only that one does. */
export const creaturesAttack = procedure(
  "creatures-attack",
  v.object({ id: v.string(), attack: whole(), target: v.optional(v.string()) }),
  (scene, { id, attack, target }) => {
    const group = groupOf(scene, id);
    const creature = found(group.creature, "creature");
    const { name, damage, type, ranged } = found(creature.attacks[attack], "attack");
    const chosen = group.members.filter((member) => id === group.id || member.id === id);
    const able = chosen.filter((member) => isStanding(creature, member, scene.library));
    const foe = scene.desk.groups.find((each) => each.id === target);
    scene.title(`${group.name}: ${name}${foe ? ` at ${foe.name}` : ""}`);
    if (able.length === 0) scene.refuse("None of them can fight.");
    if (able.some(({ robot }) => robot?.asimov && robot.state === "active"))
      scene.note("Asimov inhibitors: it will not attack Humans or Near-Humans.", "warn");

    let hits = 0;
    for (const member of able.length > 0 ? able : chosen) {
      const heads = headsLeft(creature, member);
      for (const head of range(1, heads ?? 1)) {
        const label = heads ? `${member.name}, head ${head}` : member.name;
        const by = sheetOf(creature, member, scene.library);
        const tags = ["attack", ranged ? "ranged" : "melee"];
        const hit = scene.throw({
          by,
          label,
          tags,
          skill: "combat",
          target: TO_HIT,
          situation: { foeCombat: foe?.combat },
          harder: ranged ? LONG_RANGE : undefined,
          goal: "to hit",
          say: sayWith("Hit", "Miss"),
        });
        if (!hit.success) continue;
        hits += 1;
        if (damage) dealDamage(scene, { damage, type, aspects: [] }, hit, (step) => `${label}: ${step.toLowerCase()}`);
      }
    }
    if (hits === 0) return;
    if (!damage) scene.note(creature.text, "warn");
    for (const special of creature.specials)
      if (SPECIAL_RULES[special].onHit) scene.note(`${capital(special)}: ${SPECIAL_RULES[special].text}`, "warn");
  },
);

function wound(scene: Scene, id: string, damage: number, ignoreArmor: boolean): void {
  const { group, creature, member } = memberOf(scene, id);
  const { library } = scene;
  const fallen = (): number => group.members.filter((each) => !isStanding(creature, each, library)).length;
  const [fallenBefore, deadBefore] = [fallen(), group.members.some((each) => each.dead)];
  const through = Math.max(
    0,
    damage - (ignoreArmor ? 0 : creature.armor + sheetOf(creature, member, library).armor.value),
  );
  const taken = divideDamage(through, member.endurance);
  member.endurance -= taken.endurance;
  member.lifeblood = Math.max(0, member.lifeblood - taken.lifeblood);
  member.stable &&= through === 0;

  const heads = headsLeft(creature, member);
  member.dead ||= heads === 0 || (creature.robot !== undefined && member.lifeblood === 0);
  const sheet = sheetOf(creature, member, library);
  const state = heads === undefined ? sheet.statuses.map((status) => status.name) : [`${plural(heads, "head")} left`];
  scene.note(
    [`${member.name} takes ${through}`, ...state, ...(member.dead ? [creature.robot ? "destroyed" : "dead"] : [])].join(
      " · ",
    ),
  );
  if (sheet.mortalThrowDue && !member.dead && scene.offer("Throw for its Mortal Wound", true)) {
    member.dead = fateOf(scene.throw({ ...MORTAL_WOUND, by: sheet }).total) === "dead";
    member.stable = !member.dead;
  }

  const half = group.members.length / 2;
  const firstDeath = !deadBefore && (member.dead || sheet.mortalThrowDue);
  const shaken = firstDeath || (fallenBefore <= half && fallen() > half);
  if (shaken && !creature.robot && fallen() < group.members.length) scene.note("Time for a Morale check.", "warn");
}

export const woundCreature = procedure(
  "wound-creature",
  v.object({
    id: v.string(),
    damage: whole(0, LIMITS.vital),
    ignoreArmor: flag(),
    silverOrMagic: flag(),
    electrical: flag(),
  }),
  (scene, { id, damage, ignoreArmor, silverOrMagic, electrical }) => {
    const { creature, member } = memberOf(scene, id);
    scene.title(`Hit ${member.name} for ${damage}`);
    if (creature.specials.includes("incorporeal") && !silverOrMagic)
      return scene.note(SPECIAL_RULES.incorporeal.text, "warn");
    const shock =
      creature.robot && electrical ? scene.roll({ label: "Ion or electrical", dice: dice(1), better: "high" }) : 0;
    wound(scene, id, damage + shock, ignoreArmor);
  },
);

export function sufferEachRound(scene: Scene, id: string): void {
  const { member } = memberOf(scene, id);
  for (const { ref } of member.dead ? [] : member.conditions) {
    const { name, eachRound } = byId(scene.library.conditions, ref) ?? { name: "", eachRound: [] };
    for (const outcome of eachRound) {
      if (outcome.kind === "damage")
        wound(
          scene,
          id,
          scene.roll({ label: `${member.name}: ${name}`, dice: diceOf(outcome.amount) }),
          outcome.ignoreArmor,
        );
    }
  }
}

export const markCreature = procedure(
  "mark-creature",
  v.object({ id: v.string(), ref: key, on: v.boolean() }),
  (scene, { id, ref, on }) => {
    const { creature, member } = memberOf(scene, id);
    const entry = byId(scene.library.conditions, ref);
    scene.title(`${member.name}: ${entry?.name ?? ref}${on ? "" : " ends"}`);
    dropWhere(member.conditions, (held) => held.ref === ref);
    if (!on || !entry) return;
    const ofTheMind = entry.resist?.tags.includes("fear") ?? false;
    if ((creature.robot || creature.specials.includes("undead")) && (entry.disease || ofTheMind))
      scene.refuse(`${creature.name} is immune to that.`);
    member.conditions.push({ id: scene.newId(), ref, detail: "", rounds: rollDuration(scene, entry) });
  },
);
