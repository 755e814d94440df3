import * as v from "valibot";
import { count, fields, list, name, whole } from "../../base/fields.ts";
import { byId } from "../../base/lists.ts";
import { sum } from "../../base/numbers.ts";
import { procedure, tableProcedure } from "../../engine/procedure.ts";
import { hasCharacter } from "../../engine/scene.ts";
import { REFEREE } from "../../model/desk.ts";
import { describeGift, emptyGift } from "../../model/gift.ts";
import { sameGoods } from "../../model/stacks.ts";
import { giftOf, Lot } from "../../model/stash.ts";
import { shift } from "../../sheet/gauges.ts";
import { partWith, warnOfLoad } from "../inventory/procedures.ts";
import { letGo } from "../town/companions.ts";
import { receiveGift, takeGift } from "../town/giving.ts";
import { takeParcel } from "../town/parcels.ts";

export const COMMON_PILE = "Kept in common";

export const Sharer = fields({ id: name, name });
export type Sharer = v.InferOutput<typeof Sharer>;

/** `what` is an item's id, `rations` or `money`. */
export const putInStash = procedure(
  "put-in-stash",
  v.object({ what: v.string(), quantity: whole(1), pile: v.optional(name, COMMON_PILE) }),
  (scene, { what, quantity, pile }) => {
    const goods = takeGift(scene, what, quantity);
    scene.title(`Put ${describeGift(goods)} in the stash`);
    scene.stash(pile, goods, "own");
  },
);

/** Played once the lead has granted the goods. With `among`, they are money or Rations to be shared evenly. */
export const takeFromStash = tableProcedure(
  "take-from-stash",
  v.object({ lots: list(Lot), price: count, among: list(Sharer) }),
  (scene, { lots, price, among }) => {
    const goods = giftOf(lots);
    if (among.length > 0) {
      const { id: from, name: fromName } = hasCharacter(scene) ? scene.character : { id: REFEREE, name: "The Referee" };
      const each = (amount: number): number => Math.floor(amount / among.length);
      const gift = { ...emptyGift(), money: each(goods.money), rations: each(goods.rations) };
      scene.title(`Split ${describeGift(goods)}`);
      for (const { id: to, name: toName } of among) {
        const id = scene.newId();
        scene.call(to, takeParcel, { id, from, fromName, to, toName, gift }, id);
      }
    } else if (hasCharacter(scene)) {
      scene.title(`${price > 0 ? "Buy" : "Take"} ${describeGift(goods)}`);
      shift(scene.character, "money", -price);
      receiveGift(scene, scene.character, goods);
      warnOfLoad(scene);
    }
  },
);

/** For goods that two leads each granted. They exist only once, so these go nowhere, and their price comes back. */
export const giveUpGoods = procedure("give-up-goods", v.object({ lots: list(Lot), price: count }), (scene, args) => {
  const { character } = scene;
  const goods = giftOf(args.lots);
  scene.title(`Give back ${describeGift(goods)}`);
  const held = goods.items.map((item) => character.items.filter((stack) => sameGoods(stack, item)));
  const lacks = goods.items.some(({ quantity }, at) => sum(held[at]?.map((stack) => stack.quantity) ?? []) < quantity);
  const led = (goods.companions ?? []).map(({ id }) => byId(character.companions, id));
  if (lacks || led.includes(undefined) || character.rations < goods.rations)
    scene.refuse("no-longer-held", "You no longer have all of it.");
  for (const companion of led) if (companion) letGo(scene, companion);
  shift(character, "money", args.price - goods.money);
  shift(character, "rations", -goods.rations);
  for (const [at, { quantity }] of goods.items.entries()) {
    let owed = quantity;
    for (const stack of held[at] ?? []) {
      const some = Math.min(owed, stack.quantity);
      owed -= some;
      if (some === stack.quantity) partWith(scene, stack);
      else stack.quantity -= some;
    }
  }
});
