import * as v from "valibot";
import { flag, integer, list } from "../../base/fields.ts";
import { clamp } from "../../base/numbers.ts";
import { plural } from "../../base/words.ts";
import { procedure } from "../../engine/procedure.ts";
import type { Scene } from "../../engine/scene.ts";
import type { Character } from "../../model/character.ts";
import type { Creature } from "../../model/combatant.ts";
import { type Item, Place, seenAs } from "../../model/item.ts";
import { gather, samePlace } from "../../model/stacks.ts";
import { companionSheet, rationsOn } from "../../sheet/companions.ts";
import { shift } from "../../sheet/gauges.ts";
import { ownRations, packedRations, rationsAt, storedRations } from "../../sheet/load.ts";
import { companionOf, itemOf, warnOfLoad } from "./procedures.ts";

/** Call it once the load is on. */
function refuseIfTooMuch(scene: Scene, companion: Creature): void {
  const { name } = companion;
  const { load, death } = companionSheet(scene.character, companion);
  if (death) scene.refuse("dead", `${name} is dead.`);
  if (load.state === "over-limit")
    scene.refuse("too-heavy", `That makes ${load.value} items, and ${name} can bear ${load.limit}.`);
  if (load.state !== "fine")
    scene.note(`${name} carries ${load.value} of ${load.capacity.value}, and goes at half pace.`, "warn");
}

type Whereabouts = Pick<Item, "carried" | "equipped" | "place">;

function move(scene: Scene, ids: readonly string[], whereTo: (item: Item) => Whereabouts): void {
  const { items } = scene.character;
  const moving = [...new Set(ids)].map((id) => itemOf(scene, id));
  const [first] = moving;
  scene.deed("Move", "Moved", first && moving.length === 1 ? seenAs(first).name : plural(moving.length, "thing"));
  for (const item of moving) {
    const { carried, equipped, place } = whereTo(item);
    Object.assign(item, { carried, equipped: carried && equipped });
    if (place && !carried) item.place = { ...place };
    else delete item.place;
  }
  const bearer = moving.find(({ place }) => place?.companion)?.place?.companion;
  for (const item of moving) if (items.includes(item)) gather(items, item);
  if (bearer) refuseIfTooMuch(scene, companionOf(scene, bearer));
  warnOfLoad(scene);
}

const moved = { ids: list(v.string()), place: v.optional(Place) };

export const moveItems = procedure(
  "move-items",
  v.object({ ...moved, carried: flag(), equipped: flag() }),
  (scene, { ids, ...to }) => move(scene, ids, () => to),
);

/** Those that are carried go to the place, and the others come into the pack. */
export const swapItems = procedure("swap-items", v.object(moved), (scene, { ids, place }) =>
  move(scene, ids, ({ carried }) => ({ place, carried: !carried, equipped: false })),
);

/** Room left in one bag would otherwise draw in what comes out of another. */
function closeUpRoom(character: Character): void {
  const [packed, stored] = [packedRations(character), storedRations(character)];
  for (const [at, each] of character.companions.entries()) if (each.rationRoom) each.rationRoom = packed[at];
  for (const [at, each] of (character.stores ?? []).entries()) each.rations = stored[at]?.rations ?? 0;
}

/** Moves Rations between the character's own pack and a companion. They are the character's either way. */
export const packRations = procedure("pack-rations", v.object({ id: v.string(), by: integer }), (scene, { id, by }) => {
  const { character } = scene;
  const companion = companionOf(scene, id);
  scene.title(`Rations on ${companion.name}`);
  closeUpRoom(character);
  const had = rationsOn(character, companion);
  companion.rationRoom = clamp(had + by, 0, had + ownRations(character));
  if (by > 0) refuseIfTooMuch(scene, companion);
});

/** Moves Rations between the pack and a vehicle, where they still feed their owner, or a named place, where they do not. */
export const storeRations = procedure(
  "store-rations",
  v.object({ place: Place, by: integer }),
  (scene, { place, by }) => {
    const { character } = scene;
    scene.deed("Move", "Moved", "Rations");
    closeUpRoom(character);
    const had = rationsAt(character, place);
    const moving = clamp(by, -had, ownRations(character));
    const others = (character.stores ?? []).filter(
      (store) => !samePlace({ ...store, carried: false }, { place, carried: false }),
    );
    character.stores = [...others, { place: { ...place }, rations: had + moving }].filter(({ rations }) => rations > 0);
    if (!place.vehicle) shift(character, "rations", -moving);
    warnOfLoad(scene);
  },
);
