import * as v from "valibot";
import { dropWhere } from "../../base/lists.ts";
import { RuleError } from "../../base/rule-error.ts";
import { plural } from "../../base/words.ts";
import type { Scene, Stage } from "../../engine/scene.ts";
import type { Character } from "../../model/character.ts";
import { emptyGift, Gift } from "../../model/gift.ts";
import { seenAs } from "../../model/item.ts";
import { shift } from "../../sheet/gauges.ts";
import { itemOf, stow } from "../inventory/procedures.ts";

/** Takes goods off the acting character. `what` is an item's id, `rations` or `money`. */
export function takeGift(scene: Scene, what: string, quantity: number): Gift {
  const { character } = scene;
  const counted = what === "rations" || what === "money";
  const held = counted ? character[what] : itemOf(scene, what).quantity;
  // Not a refusal to overrule, since that would make goods out of nothing.
  if (quantity > held) throw new RuleError(`You have only ${held} to give.`);
  if (counted) {
    shift(character, what, -quantity);
    return { ...emptyGift(), [what]: quantity };
  }
  const item = itemOf(scene, what);
  const described = JSON.stringify(item);
  const conditions = character.content.conditions.filter(({ id }) => described.includes(JSON.stringify(id)));
  // A stack has one magazine, which stays with whatever is kept.
  const { loaded, loadedWith } = quantity < held ? { loaded: 0, loadedWith: undefined } : item;
  if (loaded > 0) scene.note(`${seenAs(item).name} goes with ${plural(loaded, "round")} in it.`);
  const gift = v.parse(
    Gift,
    JSON.parse(JSON.stringify({ conditions, items: [{ ...item, quantity, loaded, loadedWith, equipped: false }] })),
  );
  item.quantity -= quantity;
  dropWhere(character.items, (each) => each.id === what && each.quantity === 0);
  return gift;
}

export function receiveGift(scene: Stage, receiver: Character, { items, rations, money, conditions }: Gift): void {
  const library = { ...scene.library, conditions: [...conditions, ...scene.library.conditions] };
  for (const item of items) stow(receiver, library, item, scene.newId());
  shift(receiver, "rations", rations);
  shift(receiver, "money", money);
}
