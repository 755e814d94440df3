import * as v from "valibot";
import { dice, formatDice, worth } from "../../base/notation.ts";
import { sum } from "../../base/numbers.ts";
import { found } from "../../base/rule-error.ts";
import { plural, signed } from "../../base/words.ts";
import { rollTable } from "../../core/outcomes.ts";
import { sayWith } from "../../engine/dice-steps.ts";
import { chooseAmong, procedure, type Roller, type Scene, type Thrown } from "../../engine/scene.ts";
import { ofKind } from "../../model/effect.ts";
import { fillMagazine, Item, inUse, isSpecial, seenAs, stacksOf, takeFrom, type Weapon } from "../../model/item.ts";
import { sameGoods } from "../../model/stacks.ts";
import { type Attack, attacksOf, damageDice, specialKinds } from "../../sheet/attacks.ts";
import type { Situation } from "../../sheet/weigh.ts";
import { itemOf, unload } from "../inventory/procedures.ts";
import { refuseIfOutOfFight } from "./fight.ts";

const CATCHES_FIRE = 6;

function attackOf(scene: Scene, id: string, preferred?: string): Attack {
  return found(
    attacksOf(scene.character, scene.sheet(), preferred).find((each) => each.id === id),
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

/** Why a weapon cannot spend this many shots, if there is a reason. */
function shortage({ weapon, shots, loaded }: Attack, cost: number): string | undefined {
  if (loaded !== undefined) return loaded < cost ? "The magazine is empty." : undefined;
  return shots !== undefined && shots < cost ? `You carry too few ${weapon.ammo}.` : undefined;
}

function pickSpecial(scene: Scene, stacks: readonly Item[]): Item {
  const options = specialKinds(stacks).map((stack) => ({ stack, id: stack.name, label: stack.name, text: stack.text }));
  return chooseAmong(scene, "Which ammunition?", options).stack;
}

/** `before` is the situation of the attack that this one follows. It holds until the player says otherwise. */
function strike(scene: Scene, id: string, cost: number, label?: string, before?: Situation): Thrown {
  const { character } = scene;
  const ready = attackOf(scene, id);
  const { weapon, loaded } = ready;
  const stacks = weapon.ammo ? stacksOf(character.items, weapon.ammo) : [];
  const { spec, fires } =
    ready.fires && loaded === undefined ? attackOf(scene, id, pickSpecial(scene, stacks).name) : ready;

  const { fight } = character;
  const hit = scene.throw({
    ...spec,
    situation: before ?? { light: fight?.light, foeCombat: fight?.foeCombat },
    label: label ?? spec.label,
    goal: "to hit",
    say: sayWith("Hit", "Miss"),
  });
  if (fight) Object.assign(fight, { light: hit.situation.light, foeCombat: hit.situation.foeCombat });

  const special = stacks.filter(isSpecial);
  const names = fires ? (loaded === undefined ? [fires.name] : []) : (hit.situation.switches ?? []);
  const chosen = special.filter((stack) => names.includes(stack.name));
  const owed = cost - takeFrom(chosen, cost);
  if (loaded === undefined) takeFrom([...stacks.filter((stack) => !isSpecial(stack)), ...special], owed);
  else {
    const item = itemOf(scene, id);
    item.loaded = Math.max(0, loaded - owed);
    if (item.loaded === 0) delete item.loadedWith;
  }

  if (hit.success) dealDamage(scene, weapon, hit, (step) => (label ? `${label}: ${step.toLowerCase()}` : step));
  return hit;
}

/** Returns the shots that went in. A magazine holds one kind, so one with ordinary rounds in it takes none. */
function loadSpecial(scene: Scene, item: Item, stacks: readonly Item[]): number {
  const kind = item.loaded > 0 ? item.loadedWith : pickSpecial(scene, stacks);
  if (!kind) return 0;
  const room = Math.max(0, (item.weapon?.magazine ?? 0) - item.loaded);
  const shots = takeFrom(
    stacks.filter((stack) => sameGoods(stack, kind)),
    room,
  );
  item.loaded += shots;
  item.loadedWith = v.parse(Item, { ...kind, id: "", quantity: 1, equipped: false });
  return shots;
}

/** Ordinary rounds come first, since special ones can then be chosen shot by shot. */
function reloadWeapon(scene: Scene, id: string): void {
  const { items } = scene.character;
  const item = itemOf(scene, id);
  const { ammo, magazine = 0 } = item.weapon ?? {};
  scene.title(`Reload ${seenAs(item).name}`);
  if (item.loaded >= magazine) return scene.note("It is full.", "warn");
  const stacks = ammo ? stacksOf(items, ammo) : [];
  if (ammo && stacks.length === 0) return scene.note(`You carry no ${ammo}.`, "warn");
  if (!ammo || !stacks.every(isSpecial)) {
    if (item.loadedWith) unload(scene, item);
    fillMagazine(items, item);
  } else if (loadSpecial(scene, item, stacks) === 0) {
    scene.note(
      `You carry no more ${item.loadedWith?.name ?? `ordinary ${ammo}`}, and a magazine holds one kind.`,
      "warn",
    );
  }
}

export const reload = procedure("reload", v.object({ id: v.string() }), (scene, { id }) => reloadWeapon(scene, id));

export const attack = procedure("attack", v.object({ id: v.string() }), (scene, { id }) => {
  const { character } = scene;
  const first = attackOf(scene, id);
  const { name, weapon } = first;
  scene.title(name);
  refuseIfOutOfFight(scene);
  const short = shortage(first, 1);
  if (short) scene.refuse(short);
  if (weapon.aspects.includes("two-handed")) {
    for (const shield of character.items.filter((item) => inUse(item) && item.tags.includes("shield"))) {
      shield.equipped = false;
      scene.note(`${name} takes both hands, so you put away ${seenAs(shield).name}.`);
    }
  }

  // A further attack is offered only with the shots for it, so that no refusal follows the dice.
  const canSpend = (cost: number): boolean =>
    attacksOf(character, scene.sheet()).some((each) => each.id === id && !shortage(each, cost));
  let last = strike(scene, id, 1);
  let hit = last.success;
  if (weapon.aspects.includes("automatic") && canSpend(2) && scene.offer("Second shot, for 2 more rounds")) {
    last = strike(scene, id, 2, "Second shot", last.situation);
    hit ||= last.success;
  }
  const frenzies = character.skills.combat ?? 0;
  for (let made = 1; made <= frenzies && hit && canSpend(1); made++) {
    if (!scene.offer(`Foe down? Frenzy attack ${made} of ${frenzies}`)) return;
    last = strike(scene, id, 1, `Frenzy ${made}`, last.situation);
    hit = last.success;
  }
});
