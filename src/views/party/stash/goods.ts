import { suggestedPrice } from "@quantum-sheet/rules/chapters";
import { type Character, describeGift, type Holding, seenAs } from "@quantum-sheet/rules/model";
import { deriveSheet } from "@quantum-sheet/rules/sheet";

/** It stays the same while pieces come and go. */
export function keyOf({ lots }: Holding): string {
  return lots.at(-1)?.id ?? "";
}

export function nameOf({ goods, quantity }: Holding, currency: string | undefined): string {
  const items = goods.items.map((item) => ({ ...item, quantity }));
  return describeGift({ ...goods, items, money: goods.money * quantity, rations: goods.rations * quantity }, currency);
}

/** What one tap takes: one piece, one bundle of something like arrows, or all of the money. */
export function handful({ goods, quantity }: Holding): number {
  return goods.money ? quantity : Math.min(quantity, goods.items[0]?.bundle ?? 1);
}

export function askingPrice({ goods, lots }: Holding, quantity: number, buyer: Character): number {
  const [item] = goods.items;
  return item && lots[0]?.forSale ? suggestedPrice(deriveSheet(buyer), "buying", seenAs(item), quantity) : 0;
}
