import * as v from "valibot";
import { count, fields, list, name, whole } from "../../base/fields.ts";
import { LIMITS } from "../../base/limits.ts";
import { byId } from "../../base/lists.ts";
import { sum } from "../../base/numbers.ts";
import { NoArgs, procedure, tableProcedure } from "../../engine/procedure.ts";
import { hasCharacter } from "../../engine/scene.ts";
import { REFEREE } from "../../model/desk.ts";
import { describeGift, emptyGift, formatAmount } from "../../model/gift.ts";
import { sameGoods } from "../../model/stacks.ts";
import { giftOf, Lot } from "../../model/stash.ts";
import { livingCompanions } from "../../sheet/companions.ts";
import { goodsFacts } from "../../sheet/facts.ts";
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
    scene.title(`Put ${describeGift(goods, scene.currency)} in the stash`);
    scene.stash(pile, goods, "own");
  },
);

/** A dead character's companions, money, Rations and gear, as one pile. */
export const leavePack = procedure("leave-pack", NoArgs, (scene) => {
  const { character } = scene;
  const pile = `${character.name.slice(0, LIMITS.name - 7)}'s pack`;
  scene.deed(`${pile} goes`, `${pile} went`, "in the stash");
  if (!scene.sheet().death) scene.refuse("alive", `${character.name} is alive.`);
  for (const { id } of livingCompanions(character)) scene.stash(pile, takeGift(scene, id, 1), "own");
  const { money, rations, items } = character;
  const stacks = [{ id: "money", quantity: money }, { id: "rations", quantity: rations }, ...items];
  for (const { id, quantity } of stacks) if (quantity > 0) scene.stash(pile, takeGift(scene, id, quantity), "own");
});

/** Why a buyer cannot pay, if they cannot. `promised` is the price of their purchases that still wait for the lead. */
export function purchaseBar(money: number, promised: number, price: number, currency?: string): string | undefined {
  if (price === 0 || price <= money - promised) return undefined;
  const waiting = promised > 0 ? `, less ${formatAmount(promised, currency)} for what you have already asked for` : "";
  return `That costs ${formatAmount(price, currency)}, and you have ${formatAmount(money, currency)}${waiting}.`;
}

/** Played once the lead has granted the goods. With `among`, they are money or Rations to be shared evenly. */
export const takeFromStash = tableProcedure(
  "take-from-stash",
  v.object({ lots: list(Lot), price: count, among: list(Sharer) }),
  (scene, { lots, price, among }) => {
    const goods = giftOf(lots);
    const { currency } = scene;
    const finds = lots.filter(({ own }) => !own);
    if (among.length > 0) {
      const { id: from, name: fromName } = hasCharacter(scene) ? scene.character : { id: REFEREE, name: "The Referee" };
      const each = (amount: number): number => Math.floor(amount / among.length);
      const gift = { ...emptyGift(), money: each(goods.money), rations: each(goods.rations) };
      scene.title(`Split ${describeGift(goods, scene.currency)}`);
      for (const { id: to, name: toName } of among) {
        const id = scene.newId();
        const parcel = { id, from, fromName, to, toName, gift, currency, share: finds.length > 0, split: true };
        scene.call(to, takeParcel, parcel, id);
      }
    } else if (hasCharacter(scene)) {
      scene.title(`${price > 0 ? "Bought" : "Took"} ${describeGift(goods, scene.currency)}`);
      const bar = purchaseBar(scene.character.money, 0, price, currency);
      if (bar) scene.note(`${bar} The Referee allows it.`, "warn");
      scene.tell(...goodsFacts(lots.some(({ forSale }) => forSale) ? "purchase" : "find", giftOf(finds), currency));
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
  scene.deed("Give", "Gave", `back ${describeGift(goods, scene.currency)}`);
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
