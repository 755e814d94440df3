import { type Dice, dice, diceOf, formatDice } from "../base/notation.ts";
import { sum } from "../base/numbers.ts";
import type { Character } from "../model/character.ts";
import { type EffectInput, ofKind, ruleEffect, type Sourced, sourced } from "../model/effect.ts";
import { type Item, inUse, isSpecial, seenAs, stacksOf, type Weapon } from "../model/item.ts";
import type { Sheet } from "./sheet.ts";
import { type ThrowSpec, type Weighed, weigh } from "./weigh.ts";

export const UNARMED = "unarmed";
export const TO_HIT = 8;
export const LONG_RANGE = { when: "Long range", target: 10 };

/** Not an action, so wounds and Fatigue leave it alone. */
export const INITIATIVE: ThrowSpec = { label: "Initiative", skill: "combat", tags: ["initiative"], table: true };

export const ASPECTS: Record<Weapon["aspects"][number], { name: string; text: string; effects?: EffectInput[] }> = {
  "two-handed": { name: "Two-handed", text: "No shield while you use it." },
  scattergun: {
    name: "Scattergun",
    text: "+1 within Effective range and +2 at anything flying. It can hit two targets side by side.",
    effects: [
      { kind: "dm", value: 1, unless: LONG_RANGE.when },
      { kind: "dm", value: 2, when: "Flying target" },
      { kind: "remind", text: "It can hit two targets side by side." },
    ],
  },
  blast: {
    name: "Blast",
    text: "It damages up to three targets side by side.",
    effects: [{ kind: "remind", text: "It damages up to three targets side by side." }],
  },
  fire: { name: "Fire", text: "On 2D of 6+ the target burns, for 2D a round over 1D rounds." },
  automatic: { name: "Automatic", text: "A second attack each round. The two spend 3 rounds between them." },
};

export interface Attack {
  /** The item's id, or `UNARMED`. */
  id: string;
  name: string;
  weapon: Weapon;
  spec: ThrowSpec;
  weighed: Weighed;
  damage: Dice;
  /** Shots in the pack, for a weapon that spends ammunition. */
  shots?: number;
  /** Shots in the magazine, for a weapon that has one. */
  loaded?: number;
  /** The special ammunition that it fires with no switch: what is loaded, or all that is left. */
  fires?: Item;
}

export function damageDice(weapon: Weapon, { active }: Weighed): Dice {
  const base = diceOf(weapon.damage);
  const bonuses = ofKind(active, "damage").map(({ effect }) => effect);
  return {
    ...base,
    count: Math.max(0, base.count + sum(bonuses.map((bonus) => bonus.dice))),
    plus: base.plus + sum(bonuses.map((bonus) => bonus.value)),
  };
}

/** One stack for each kind of special ammunition among these. */
export function specialKinds(stacks: readonly Item[]): Item[] {
  return [...new Map(stacks.filter(isSpecial).map((stack) => [stack.name, stack])).values()];
}

/** Beside ordinary ammunition, each special kind is a switch on the attack, under its name. */
function specialRounds(stacks: readonly Item[]): Sourced[] {
  return specialKinds(stacks).flatMap(({ name, effects }) =>
    sourced(
      name,
      effects.map((effect) => ({ ...effect, when: name })),
    ),
  );
}

/** `preferred` names the special ammunition for a weapon that has no magazine, and no ordinary shots left. */
export function attacksOf(character: Character, sheet: Sheet, preferred?: string): Attack[] {
  const fists: Weapon = { damage: formatDice(dice(sheet.unarmed.value)), type: "crushing", aspects: [] };
  const arms = [
    ...character.items.filter(inUse).map(seenAs),
    { id: UNARMED, name: "Unarmed", weapon: fists, effects: [], loaded: 0, loadedWith: undefined },
  ];
  return arms.flatMap(({ id, name, weapon, effects, loaded, loadedWith }) => {
    if (!weapon) return [];
    const stacks = weapon.ammo ? stacksOf(character.items, weapon.ammo) : [];
    // A thrown weapon can be its own ammunition, and its effects count once.
    const rounds = stacks.filter((stack) => stack.id !== id);
    const last = stacks.every(isSpecial) ? (rounds.find((stack) => stack.name === preferred) ?? rounds[0]) : undefined;
    const fires = weapon.magazine ? loadedWith : last;
    const aspects = weapon.aspects.map((aspect) => ASPECTS[aspect]);
    const spec: ThrowSpec = {
      label: name,
      skill: "combat",
      target: TO_HIT,
      tags: ["attack", weapon.range ? "ranged" : "melee", ...(id === UNARMED ? [UNARMED] : [])],
      harder: weapon.range ? LONG_RANGE : undefined,
      effects: [
        ...sourced(name, effects),
        ...aspects.flatMap((aspect) => aspect.effects?.map((effect) => ruleEffect(aspect.name, effect)) ?? []),
        ...(fires ? sourced(fires.name, fires.effects) : specialRounds(rounds)),
      ],
    };
    const weighed = weigh(sheet, spec, { light: character.fight?.light, foeCombat: character.fight?.foeCombat });
    const shots = weapon.ammo ? sum(stacks.map((stack) => stack.quantity)) : undefined;
    return [
      {
        id,
        name,
        weapon,
        spec,
        weighed,
        shots,
        fires,
        loaded: weapon.magazine ? loaded : undefined,
        damage: damageDice(weapon, weighed),
      },
    ];
  });
}
