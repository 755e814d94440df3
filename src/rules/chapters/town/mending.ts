import * as v from "valibot";
import { procedure } from "../../engine/procedure.ts";
import type { Character } from "../../model/character.ts";
import { type Item, seenAs } from "../../model/item.ts";
import type { Library } from "../../model/library.ts";
import { gather } from "../../model/stacks.ts";
import { tierIn } from "../../sheet/artisan.ts";
import { pay } from "../inventory/purse.ts";
import { refuseIfUnfedFor, spendDays } from "../survival/days.ts";
import { beginWork, craftsFor, lacksToWork } from "./crafting.ts";
import { oneOf, tinkersFee } from "./relics.ts";

function isArmor({ protection, tags }: Item): boolean {
  return protection !== undefined || tags.includes("shield");
}

/** The character's own craft that can mend this armor or shield, if they have one. */
export function menderOf(character: Character, item: Item): string | undefined {
  return isArmor(item) ? craftsFor(item).find((craft) => tierIn(character, craft) > 0) : undefined;
}

/** Half of what a tinker asks. */
export function costToMend(item: Item): number {
  return Math.floor(tinkersFee(item, "repair") / 2);
}

export function lacksToMend(character: Character, library: Library, item: Item): string[] {
  return [
    ...(isArmor(item) && item.broken ? [] : ["Only broken armor can be mended."]),
    ...lacksToWork(character, library, craftsFor(item), 1, 0),
  ];
}

export const mendArmor = procedure("mend-armor", v.object({ id: v.string() }), (scene, { id }) => {
  const { character, library } = scene;
  const item = oneOf(scene, id);
  scene.deed("Mend", "Worked on", seenAs(item).name);
  beginWork(scene, lacksToMend(character, library, item), 0);
  pay(scene, costToMend(item), item.unidentified ? "more" : undefined);
  refuseIfUnfedFor(scene, 1);
  if (spendDays(scene, 1)) item.broken = false;
  gather(character.items, item);
});
