import { dropWhere } from "../../base/lists.ts";
import { chooseAmong } from "../../engine/procedure.ts";
import type { CombatantScene } from "../../engine/scene.ts";
import { type Item, inUse, seenAs, tagsOfGear } from "../../model/item.ts";
import type { OutcomeOf } from "../../model/outcome.ts";

/** The weapons and armor in use that this could destroy. */
export function atRisk({ combatant }: CombatantScene, { tags, except }: OutcomeOf<"ruin">): Item[] {
  return combatant.items.filter((item) => {
    const has = (wanted: readonly string[]): boolean => tagsOfGear(item).some((tag) => wanted.includes(tag));
    return inUse(item) && has(["weapon", "armor", "shield"]) && has(tags) && !has(except);
  });
}

export function ruinGear(scene: CombatantScene, outcome: OutcomeOf<"ruin">): void {
  const options = atRisk(scene, outcome).map((item) => ({ item, id: item.id, label: seenAs(item).name }));
  const { item, label } = chooseAmong(scene, "ruined", "Which is destroyed?", options);
  item.quantity -= 1;
  dropWhere(scene.combatant.items, (each) => each.id === item.id && each.quantity <= 0);
  scene.note(`${label} is destroyed.`, "bad");
}
