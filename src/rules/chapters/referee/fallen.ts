import * as v from "valibot";
import { flag } from "../../base/fields.ts";
import { byId } from "../../base/lists.ts";
import { RuleError } from "../../base/rule-error.ts";
import { refereeProcedure } from "../../engine/procedure.ts";
import type { Creature } from "../../model/combatant.ts";
import type { Desk } from "../../model/desk.ts";
import { emptyGift } from "../../model/gift.ts";
import { itemFrom } from "../../model/pack.ts";
import { sameGoods } from "../../model/stacks.ts";
import { creatureSheet } from "../../sheet/combatant-sheet.ts";
import { hasFallen } from "../../sheet/facts.ts";
import { layOut } from "./loot.ts";

function hasGoods({ looted, items, statBlock: { gear = [], money = 0 } }: Creature): boolean {
  return !looted && items.length + gear.length + money > 0;
}

/** Those who are down or out cold, and have something on them. */
export function unlooted({ groups }: Desk): Creature[] {
  return groups
    .flatMap(({ creatures }) => creatures)
    .filter((creature) => hasGoods(creature) && (hasFallen(creature) || creatureSheet(creature).locks.fighting));
}

export const lootTheFallen = refereeProcedure("loot-the-fallen", v.object({ toStash: flag() }), (scene, args) => {
  const fallen = unlooted(scene.desk);
  if (fallen.length === 0) throw new RuleError("None of the fallen has anything left.");
  const goods = emptyGift();
  for (const creature of fallen) {
    const { gear = [], money = 0 } = creature.statBlock;
    const issued = gear.flatMap((ref) => byId(scene.library.items, ref) ?? []).map(itemFrom);
    for (const item of [...issued, ...creature.items.splice(0)]) {
      const like = goods.items.find((each) => sameGoods(each, item));
      if (like) like.quantity += item.quantity;
      else goods.items.push({ ...item, equipped: false });
    }
    goods.money += money;
    creature.looted = true;
  }
  layOut(scene, { title: "From the fallen", goods, forSale: false }, args.toStash);
});
