import * as v from "valibot";
import { dice, formatDice, worth } from "../dice/notation.ts";
import { ofKind } from "../effects/effect.ts";
import { rollTable } from "../effects/outcomes.ts";
import { fillMagazine, inUse, stacksOf, takeFrom, type Weapon } from "../inventory/item.ts";
import { itemOf } from "../inventory/procedures.ts";
import { sum } from "../numbers.ts";
import { sayWith } from "../procedure/dice-steps.ts";
import { found, procedure, type Roller, type Scene, type Thrown } from "../procedure/scene.ts";
import { plural, signed } from "../words.ts";
import { refuseIfOutOfFight } from "./fight.ts";
import { type Attack, attacksOf, damageDice } from "./weapons.ts";

const CATCHES_FIRE = 6;

function attackOf(scene: Scene, id: string): Attack {
  return found(
    attacksOf(scene.character, scene.sheet()).find((each) => each.id === id),
    "weapon",
  );
}

/** `part` words the steps of a second or later attack, so that each keeps its own dice. */
export function dealDamage(scene: Scene, weapon: Weapon, hit: Thrown, part: (label: string) => string): void {
  const { active } = hit.weighed;
  const damage = damageDice(weapon, hit.weighed);
  const reasons = ofKind(active, "damage").map(
    ({ source, effect }) =>
      `${source} ${effect.dice ? `${signed(effect.dice)}D` : ""}${effect.value ? signed(effect.value) : ""}`,
  );
  const type = weapon.type ?? "damage";
  if (hit.critical) {
    const most = worth(damage, damage.count * damage.sides);
    scene.note(`${part("Critical hit")}: ${most} ${type}, the most that ${formatDice(damage)} can do.`, "good");
    // The table's own words do not say which of several attacks they belong to.
    const roller: Roller = {
      library: scene.library,
      roll: (call) => scene.roll(call),
      note: (text, tone) => scene.note(`${part("")}${text}`, tone),
    };
    if (weapon.type) rollTable(roller, `critical-${weapon.type}`, part("Critical effect"));
  } else if (damage.count === 0) scene.note(`${part("Damage")}: ${damage.plus}`);
  else scene.roll({ label: part("Damage"), dice: damage, better: "high", reasons, say: () => weapon.type ?? "" });

  const piercing = ofKind(active, "pierce").filter(({ effect }) => hit.critical || !effect.critical);
  if (piercing.length > 0) {
    const points = piercing.map(({ effect }) => effect.value);
    const sources = [...new Set(piercing.map(({ source }) => source))].join(" and ");
    scene.note(`${sources}: ignore ${points.includes(0) ? "all" : sum(points)} of the target's armor.`, "good");
  }
  if (weapon.aspects.includes("fire")) {
    const say = (total: number): string => (total >= CATCHES_FIRE ? "it catches" : "it does not catch");
    if (scene.roll({ label: part("Fire"), dice: dice(2), better: "high", say }) >= CATCHES_FIRE) {
      scene.roll({
        label: part("Burns for"),
        dice: dice(1),
        better: "high",
        say: (rounds) => `${plural(rounds, "round")}, at 2D each`,
      });
    }
  }
}

function strike(scene: Scene, id: string, cost: number, label?: string): Thrown {
  const { character } = scene;
  const { weapon, spec, shots, loaded } = attackOf(scene, id);
  const stacks = weapon.ammo ? stacksOf(character.items, weapon.ammo) : [];
  if (loaded !== undefined && loaded < cost)
    scene.refuse(loaded > 0 ? `Only ${loaded} is left in the magazine.` : "The magazine is empty.");
  else if (loaded === undefined && shots !== undefined && shots < cost)
    scene.refuse(`You carry too few ${weapon.ammo}.`);

  const { fight } = character;
  const situation = { light: fight?.light, foeCombat: fight?.foeCombat };
  const hit = scene.throw({
    ...spec,
    situation,
    label: label ?? spec.label,
    goal: "to hit",
    say: sayWith("Hit", "Miss"),
  });
  if (fight) Object.assign(fight, { light: hit.situation.light, foeCombat: hit.situation.foeCombat });

  const special = stacks.filter((stack) => stack.effects.length > 0);
  const chosen = special.filter((stack) => hit.situation.switches?.includes(stack.name));
  const owed = cost - takeFrom(chosen, cost);
  if (loaded !== undefined) itemOf(scene, id).loaded = Math.max(0, loaded - owed);
  else takeFrom([...stacks.filter((stack) => !special.includes(stack)), ...special], owed);

  if (hit.success) dealDamage(scene, weapon, hit, (step) => (label ? `${label}: ${step.toLowerCase()}` : step));
  return hit;
}

function reloadWeapon(scene: Scene, id: string): void {
  const item = itemOf(scene, id);
  scene.title(`Reload ${item.name}`);
  if (fillMagazine(scene.character.items, item) > 0) return;
  scene.note(
    item.loaded >= (item.weapon?.magazine ?? 0) ? "It is full." : `You carry no ${item.weapon?.ammo}.`,
    "warn",
  );
}

export const reload = procedure("reload", v.object({ id: v.string() }), (scene, { id }) => reloadWeapon(scene, id));

export const attack = procedure("attack", v.object({ id: v.string() }), (scene, { id }) => {
  const { character } = scene;
  const { name, weapon } = attackOf(scene, id);
  scene.title(name);
  refuseIfOutOfFight(scene);
  if (weapon.aspects.includes("two-handed")) {
    for (const shield of character.items.filter((item) => inUse(item) && item.tags.includes("shield"))) {
      shield.equipped = false;
      scene.note(`${name} takes both hands, so you put away ${shield.name}.`);
    }
  }

  let hit = strike(scene, id, 1).success;
  if (weapon.aspects.includes("automatic") && scene.offer("Second shot, for 2 more rounds"))
    hit = strike(scene, id, 2, "Second shot").success || hit;
  const frenzies = character.skills.combat ?? 0;
  for (let made = 1; made <= frenzies && hit; made++) {
    if (!scene.offer(`Foe down? Frenzy attack ${made} of ${frenzies}`)) return;
    hit = strike(scene, id, 1, `Frenzy ${made}`).success;
  }
});
