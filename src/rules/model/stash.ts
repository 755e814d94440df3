import * as v from "valibot";
import { fields, flag, name, whole } from "../base/fields.ts";
import { byId } from "../base/lists.ts";
import { sum } from "../base/numbers.ts";
import { emptyGift, Gift } from "./gift.ts";
import { pickedUp } from "./item.ts";
import { sameGoods } from "./stacks.ts";

/** So many of one thing in the party's stash. `goods` holds one piece. Like things are joined only for show. */
export const Lot = fields({
  id: name,
  pile: name,
  forSale: flag(),
  quantity: whole(1),
  goods: Gift,
  /** It was a member's own, so it is no find. */
  own: v.optional(v.boolean()),
});
export type Lot = v.InferOutput<typeof Lot>;

export const Portion = fields({ id: name, quantity: whole(1) });
export type Portion = v.InferOutput<typeof Portion>;

export function lotsOf(pile: string, gift: Gift, forSale: boolean, newId: () => string): Lot[] {
  const lot = (quantity: number, goods: Partial<Gift>): Lot[] =>
    quantity > 0 ? [{ id: newId(), pile, forSale, quantity, goods: { ...emptyGift(), ...goods } }] : [];
  const conditionsFor = (item: unknown): Gift["conditions"] =>
    gift.conditions.filter(({ id }) => JSON.stringify(item).includes(JSON.stringify(id)));
  return [
    ...lot(gift.money, { money: 1 }),
    ...lot(gift.rations, { rations: 1 }),
    ...(gift.companions ?? []).flatMap((companion) => lot(1, { companions: [companion] })),
    ...gift.items.flatMap((item) =>
      lot(item.quantity, {
        items: [{ ...pickedUp(item), id: "", quantity: 1, equipped: false }],
        conditions: conditionsFor(item),
      }),
    ),
  ];
}

export function giftOf(lots: readonly Lot[]): Gift {
  const companions = lots.flatMap(({ goods }) => goods.companions ?? []);
  return {
    ...emptyGift(),
    ...(companions.length > 0 && { companions }),
    money: sum(lots.map(({ goods, quantity }) => goods.money * quantity)),
    rations: sum(lots.map(({ goods, quantity }) => goods.rations * quantity)),
    items: lots.flatMap(({ goods, quantity }) => goods.items.map((item) => ({ ...item, quantity }))),
    conditions: lots.flatMap(({ goods }) => goods.conditions),
  };
}

/** One for each id, with the quantities added up. */
export function joined<P extends Portion>(portions: readonly P[]): P[] {
  const all = new Map<string, P>();
  for (const each of portions)
    all.set(each.id, { ...each, quantity: each.quantity + (all.get(each.id)?.quantity ?? 0) });
  return [...all.values()];
}

export function withLots(stash: readonly Lot[], added: readonly Lot[]): Lot[] {
  return joined([...stash, ...added]);
}

/** Takes as much of each portion as there is. */
export function withoutLots(
  stash: readonly Lot[],
  wanted: readonly Portion[],
): { left: Lot[]; taken: Lot[]; lacking: Portion[] } {
  const asked = (id: string): number => sum(wanted.map((portion) => (portion.id === id ? portion.quantity : 0)));
  const some = <T extends { quantity: number }>(all: T[]): T[] => all.filter(({ quantity }) => quantity > 0);
  return {
    left: some(stash.map((lot) => ({ ...lot, quantity: lot.quantity - asked(lot.id) }))),
    taken: some(stash.map((lot) => ({ ...lot, quantity: Math.min(lot.quantity, asked(lot.id)) }))),
    lacking: some(joined(wanted).map(({ id }) => ({ id, quantity: asked(id) - (byId(stash, id)?.quantity ?? 0) }))),
  };
}

/** All that there is of one thing in one pile. */
export interface Holding {
  /** One piece. */
  goods: Gift;
  quantity: number;
  lots: Lot[];
}

export interface StashPile {
  title: string;
  forSale: boolean;
  holdings: Holding[];
}

function isLike(one: Gift, other: Gift): boolean {
  if (one.companions || other.companions) return false;
  const [[a], [b]] = [one.items, other.items];
  return a && b ? sameGoods(a, b) : !a && !b && one.money === other.money;
}

/** The newest pile first, and in each the money first. */
export function pilesOf(stash: readonly Lot[]): StashPile[] {
  const piles: StashPile[] = [];
  for (const lot of stash) {
    const { pile: title, forSale, goods, quantity } = lot;
    const pile = piles.find((each) => each.title === title && each.forSale === forSale);
    const like = pile?.holdings.find((holding) => isLike(holding.goods, goods));
    const holding = { goods, quantity, lots: [lot] };
    if (like) Object.assign(like, { quantity: like.quantity + quantity, lots: [...like.lots, lot] });
    else if (pile) pile.holdings[goods.money ? "unshift" : "push"](holding);
    else piles.unshift({ title, forSale, holdings: [holding] });
  }
  return piles;
}

/** So many pieces of a holding, from its oldest lots. */
export function portionsOf({ lots }: { lots: readonly Lot[] }, quantity: number): Portion[] {
  let left = quantity;
  return lots.flatMap(({ id, quantity: held }) => {
    const some = Math.min(held, left);
    left -= some;
    return some > 0 ? [{ id, quantity: some }] : [];
  });
}
