import * as v from "valibot";
import type { Character } from "../character/character.ts";
import { shift } from "../character/gauges.ts";
import { adoptConditionsOf, dropWhere } from "../character/hold.ts";
import { formatMoney } from "../character/settings.ts";
import type { Sheet } from "../character/sheet.ts";
import { byId, type Library } from "../content/library.ts";
import type { Gear } from "../content/pack.ts";
import { integer, whole } from "../format/fields.ts";
import { LIMITS } from "../format/limits.ts";
import { withChanges } from "../format/read.ts";
import { clamp } from "../numbers.ts";
import { found, procedure, type Scene } from "../procedure/scene.ts";
import { plural } from "../words.ts";
import { Item, type ItemInput, inUse, isWearable } from "./item.ts";

export function itemFrom({ id, group: _group, presets: _presets, ...goods }: Gear): Item {
  return v.parse(Item, { ...goods, ref: id });
}

/** Adds to a stack of the same thing if there is one. Something to wear or wield goes straight into use. */
export function stow(character: Character, library: Library, given: ItemInput, id: string): void {
  const item = v.parse(Item, { ...given, id });
  adoptConditionsOf(character, library, item);
  const same = (other: Item): boolean =>
    other.carried && other.ref === item.ref && other.name === item.name && other.bundle === item.bundle;
  const stack = isWearable(item) ? undefined : character.items.find(same);
  if (stack) {
    stack.quantity += item.quantity;
    return;
  }
  const armored = item.protection !== undefined && character.items.some((other) => inUse(other) && other.protection);
  character.items.push({ ...item, equipped: isWearable(item) && !armored });
}

export function itemOf(scene: Scene, id: string): Item {
  return found(byId(scene.character.items, id), "item");
}

function warnOfLoad(scene: Scene): void {
  const { load } = scene.sheet();
  if (load.state === "over-limit") scene.note(`Load ${load.value} is past your limit of ${load.limit}.`, "warn");
}

export const addItem = procedure("add-item", v.object({ item: Item }), (scene, { item }) => {
  scene.title(`Add ${item.name}`);
  stow(scene.character, scene.library, item, scene.newId());
  warnOfLoad(scene);
});

/** Takes only the fields that change. `null` clears one. */
export const editItem = procedure(
  "edit-item",
  v.object({ id: v.string(), changes: v.record(v.string(), v.unknown()) }),
  (scene, { id, changes }) => {
    const item = itemOf(scene, id);
    scene.title(`Edit ${item.name}`);
    scene.character.items[scene.character.items.indexOf(item)] = v.parse(Item, withChanges(item, changes));
    adoptConditionsOf(scene.character, scene.library, changes);
  },
);

export const stepItem = procedure("step-item", v.object({ id: v.string(), by: integer }), (scene, { id, by }) => {
  const item = itemOf(scene, id);
  scene.title(item.name);
  item.quantity = clamp(item.quantity + by, 0, LIMITS.number);
});

export const removeItem = procedure("remove-item", v.object({ id: v.string() }), (scene, { id }) => {
  scene.title(`Remove ${itemOf(scene, id).name}`);
  dropWhere(scene.character.items, (item) => item.id === id);
});

/** Rations trade at par: one unit of money buys a day's food. */
export const RATIONS_FOR_SALE = { name: "Rations", price: 1, bundle: 2 };

/** A price to haggle from. It is rounded down once, at the end, and nothing with a price is bought for nothing. */
export function suggestedPrice(
  sheet: Sheet,
  side: "buying" | "selling",
  { price = 0, bundle }: Pick<Item, "price" | "bundle">,
  quantity: number,
): number {
  const exact = (price * quantity * sheet[side].value) / (bundle * 100);
  return side === "buying" && exact > 0 ? Math.max(1, Math.floor(exact)) : Math.floor(exact);
}

export function pay(scene: Scene, price: number): void {
  const { money, settings } = scene.character;
  if (price > 0 && price > money) {
    scene.refuse(
      `That costs ${formatMoney(price, settings.currency)}, and you have ${formatMoney(money, settings.currency)}.`,
    );
  }
  shift(scene.character, "money", -price);
}

const deal = { quantity: whole(1), price: whole() };

/** With no item, the goods are Rations. */
export const buy = procedure(
  "buy",
  v.object({ item: v.optional(Item), ...deal }),
  (scene, { item, quantity, price }) => {
    scene.title(`Buy ${item?.name ?? plural(quantity, "Ration")}`);
    pay(scene, price);
    if (item) stow(scene.character, scene.library, { ...item, quantity }, scene.newId());
    else shift(scene.character, "rations", quantity);
    warnOfLoad(scene);
  },
);

/** With no id, the goods are Rations. */
export const sell = procedure(
  "sell",
  v.object({ id: v.optional(v.string()), ...deal }),
  (scene, { id, quantity, price }) => {
    const { character } = scene;
    const item = id === undefined ? undefined : itemOf(scene, id);
    const held = item?.quantity ?? character.rations;
    scene.title(`Sell ${item?.name ?? plural(quantity, "Ration")}`);
    if (quantity > held) scene.refuse(`You have only ${held}.`);
    shift(character, "money", price);
    if (!item) shift(character, "rations", -quantity);
    else if (quantity < held) item.quantity -= quantity;
    else dropWhere(character.items, (each) => each.id === id);
  },
);
