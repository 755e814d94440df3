import { LIMITS } from "../base/limits.ts";
import { sum } from "../base/numbers.ts";
import { isRecord } from "../base/tidy.ts";
import { type Item, isWearable } from "./item.ts";

export function alike(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((each, index) => alike(each, other[index]));
  if (!isRecord(one) || !isRecord(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((field) => alike(one[field], other[field]));
}

const UNHELD = { id: "", quantity: 0, equipped: false, carried: true, place: undefined };

/** The same in every respect but how many there are, and where. Fields that this app does not know count too. */
export function sameGoods(one: Item, other: Item): boolean {
  // What `ammo` says overrules what its first name made it.
  const apart = one.ammo ? { ...UNHELD, countsAs: "" } : UNHELD;
  return one.name === other.name && alike({ ...one, ...apart }, { ...other, ...apart });
}

type Placed = Pick<Item, "carried" | "place">;

export function samePlace(one: Placed, other: Placed): boolean {
  return one.carried === other.carried && (one.carried || alike(one.place, other.place));
}

/** A stack in use gives its effects once, so two that are both worn stay apart. */
export function isWornCharm(item: Item): boolean {
  return item.equipped && item.carried && isWearable(item) && item.effects.length > 0;
}

/** A stack has one magazine, so loaded weapons stay apart. */
export function canJoin(stack: Item, item: Item): boolean {
  return (
    samePlace(stack, item) &&
    stack.loaded === 0 &&
    stack.quantity + item.quantity <= LIMITS.number &&
    sameGoods(stack, item) &&
    !isWornCharm(stack)
  );
}

/** Another stack, in the same place, that this one can take in. */
export function twinOf(items: readonly Item[], item: Item): Item | undefined {
  const sameUse = (other: Item): boolean => !item.carried || !isWearable(item) || other.equipped === item.equipped;
  return items.find((other) => other.id !== item.id && canJoin(other, item) && sameUse(other));
}

/** The item takes in its twins, and keeps its id, so a form that is open on it stays open. */
export function gather(items: Item[], item: Item): void {
  for (let twin = twinOf(items, item); twin; twin = twinOf(items, item)) {
    item.quantity += twin.quantity;
    items.splice(items.indexOf(twin), 1);
  }
}

/** One row for each kind of goods in a pile, with the place of the first of its kind. They are joined only for show. */
export function kindsIn(items: readonly Item[]): { at: number; item: Item }[] {
  return items.flatMap((item, at) => {
    if (items.findIndex((each) => sameGoods(each, item)) < at) return [];
    const quantity = sum(items.map((each) => (sameGoods(each, item) ? each.quantity : 0)));
    return { at, item: { ...item, quantity } };
  });
}
