import * as v from "valibot";
import type { Character } from "../character/character.ts";
import type { Sheet } from "../character/sheet.ts";
import { type Dice, dice, diceOf, formatDice, worth } from "../dice/notation.ts";
import { ofKind } from "../effects/effect.ts";
import { type ThrowSpec, type Weighed, weigh } from "../effects/weigh.ts";
import { atHand, type Item, inUse, type Weapon } from "../inventory/item.ts";
import { sum } from "../numbers.ts";
import { sayWith } from "../procedure/dice-steps.ts";
import { found, NoArgs, procedure, type Scene, type Thrown } from "../procedure/scene.ts";
import { signed } from "../words.ts";

export const UNARMED = "unarmed";
const TO_HIT = 8;
const LONG_RANGE = { when: "Long range", target: 10 };

export interface Attack {
  /** The item's id, or `UNARMED`. */
  id: string;
  name: string;
  weapon: Weapon;
  spec: ThrowSpec;
  weighed: Weighed;
  damage: Dice;
  /** Shots carried, for a weapon that spends ammunition. */
  shots?: number;
}

function ammunitionFor(character: Character, weapon: Weapon): Item[] {
  return character.items.filter((item) => atHand(item) && (item.ammo ?? item.name.toLowerCase()) === weapon.ammo);
}

function damageDice(weapon: Weapon, { active }: Weighed): Dice {
  const base = diceOf(weapon.damage);
  const bonuses = ofKind(active, "damage").map(({ effect }) => effect);
  return {
    ...base,
    count: Math.max(0, base.count + sum(bonuses.map((bonus) => bonus.dice))),
    plus: base.plus + sum(bonuses.map((bonus) => bonus.value)),
  };
}

export function attacksOf(character: Character, sheet: Sheet): Attack[] {
  const fists: Weapon = { damage: formatDice(dice(sheet.unarmed.value)), type: "crushing", aspects: [] };
  const arms = [...character.items.filter(inUse), { id: UNARMED, name: "Unarmed", weapon: fists, effects: [] }];
  return arms.flatMap(({ id, name, weapon, effects }) => {
    if (!weapon) return [];
    const spec: ThrowSpec = {
      label: name,
      skill: "combat",
      target: TO_HIT,
      tags: ["attack", weapon.range ? "ranged" : "melee", ...(id === UNARMED ? [UNARMED] : [])],
      harder: weapon.range ? LONG_RANGE : undefined,
      effects: effects.map((effect) => ({ source: name, effect })),
    };
    const weighed = weigh(sheet, spec);
    const shots = weapon.ammo ? sum(ammunitionFor(character, weapon).map((item) => item.quantity)) : undefined;
    return [{ id, name, weapon, spec, weighed, shots, damage: damageDice(weapon, weighed) }];
  });
}

function dealDamage(scene: Scene, weapon: Weapon, hit: Thrown): void {
  const { active } = hit.weighed;
  const damage = damageDice(weapon, hit.weighed);
  const reasons = ofKind(active, "damage").map(
    ({ source, effect }) =>
      `${source} ${effect.dice ? `${signed(effect.dice)}D` : ""}${effect.value ? signed(effect.value) : ""}`,
  );
  const type = weapon.type ?? "damage";
  if (hit.critical) {
    const most = worth(damage, damage.count * damage.sides);
    scene.note(`Critical hit: ${most} ${type}, the most that ${formatDice(damage)} can do.`, "good");
  } else if (damage.count === 0) scene.note(`Damage: ${damage.plus}`);
  else scene.roll({ label: "Damage", dice: damage, better: "high", reasons, say: () => type });

  for (const { source, effect } of ofKind(active, "pierce")) {
    if (effect.critical && !hit.critical) continue;
    scene.note(`${source}: ignore ${effect.value || "all"} of the target's armor.`, "good");
  }
}

export const attack = procedure("attack", v.object({ id: v.string() }), (scene, { id }) => {
  const { name, weapon, spec } = found(
    attacksOf(scene.character, scene.sheet()).find((each) => each.id === id),
    "weapon",
  );
  scene.title(name);
  if (weapon.ammo) {
    const [stack] = ammunitionFor(scene.character, weapon);
    if (stack) stack.quantity -= 1;
    else scene.refuse(`You carry no ${weapon.ammo}.`);
  }
  const hit = scene.throw({ ...spec, goal: "to hit", say: sayWith("Hit", "Miss") });
  if (hit.success) dealDamage(scene, weapon, hit);
});

/** Not an action, so wounds and Fatigue leave it alone. */
export const INITIATIVE: ThrowSpec = { label: "Initiative", skill: "combat", tags: ["initiative"], table: true };

export const throwInitiative = procedure("throw-initiative", NoArgs, (scene) => {
  scene.title(INITIATIVE.label);
  scene.throw(INITIATIVE);
});
