import * as v from "valibot";
import type { Character } from "../character/character.ts";
import { adoptConditionsOf, dropWhere } from "../character/hold.ts";
import { byId, type Library } from "../content/library.ts";
import type { Gear } from "../content/pack.ts";
import { integer } from "../format/fields.ts";
import { LIMITS } from "../format/limits.ts";
import { withChanges } from "../format/read.ts";
import { clamp } from "../numbers.ts";
import { found, procedure, type Scene } from "../procedure/scene.ts";
import { plural } from "../words.ts";
import { Item, type ItemInput, inUse, isWearable, stacksOf } from "./item.ts";

export function itemFrom({ id, group: _group, presets: _presets, ...goods }: Gear): Item {
  return v.parse(Item, { ...goods, ref: id });
}

/** Whether one is a shield and the other takes both hands. */
export function clash(one: Pick<Item, "tags" | "weapon">, other: Pick<Item, "tags" | "weapon">): boolean {
  const pair = [one, other];
  return (
    pair.some(({ tags }) => tags.includes("shield")) &&
    pair.some(({ weapon }) => weapon?.aspects.includes("two-handed"))
  );
}

/** Adds to a stack of the same thing if there is one. Something to wear or wield goes into use, if there is room. */
export function stow(character: Character, library: Library, given: ItemInput, id: string): void {
  const item = v.parse(Item, { ...given, id });
  adoptConditionsOf(character, library, item);
  const same = (other: Item): boolean =>
    other.carried &&
    other.ref === item.ref &&
    other.name === item.name &&
    other.bundle === item.bundle &&
    other.broken === item.broken &&
    other.unidentified === item.unidentified;
  const stack = isWearable(item) ? undefined : character.items.find(same);
  if (stack) {
    stack.quantity += item.quantity;
    return;
  }
  const crowded = character.items.some(
    (other) => inUse(other) && ((item.protection !== undefined && other.protection) || clash(item, other)),
  );
  character.items.push({ ...item, equipped: isWearable(item) && !crowded && !item.broken && !item.unidentified });
}

export function itemOf(scene: Scene, id: string): Item {
  return found(byId(scene.character.items, id), "item");
}

export function warnOfLoad(scene: Scene): void {
  const { load } = scene.sheet();
  if (load.state === "over-limit") scene.note(`Load ${load.value} is past your limit of ${load.limit}.`, "warn");
}

/** For a weapon that is about to go. Its rounds return to the pack, or the player is told that they cannot. */
function unload(scene: Scene, item: Item): void {
  const { character, library } = scene;
  const [kind, quantity] = [item.weapon?.ammo, item.loaded];
  if (!kind || quantity === 0) return;
  const stack = stacksOf(character.items, kind).find(({ effects }) => effects.length === 0);
  const gear = library.items.find(({ ammo, effects }) => ammo === kind && effects.length === 0);
  const rounds = plural(quantity, "round");
  if (item.carried && stack) stack.quantity += quantity;
  else if (item.carried && gear) stow(character, library, { ...itemFrom(gear), quantity }, scene.newId());
  else {
    scene.note(`You lose the ${rounds} in ${item.name}.`, "warn");
    return;
  }
  scene.note(`You unload ${rounds} from ${item.name} first.`);
}

/** Takes an item off the character, and keeps what it was loaded with. */
export function partWith(scene: Scene, item: Item): void {
  unload(scene, item);
  dropWhere(scene.character.items, ({ id }) => id === item.id);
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
  const item = itemOf(scene, id);
  scene.title(`Remove ${item.name}`);
  partWith(scene, item);
});
