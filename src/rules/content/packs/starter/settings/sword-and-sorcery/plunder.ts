import type { TableInput } from "../../../../../model/table.ts";
import { goods, rollOn, trinkets } from "../../../../shorthand/finds.ts";
import { table, tableOf } from "../../../../shorthand/rows.ts";
import { CHARMS, DOSES } from "./wares.ts";

/** These keep the ids of the relic tables, which scavenging and markets draw on. */
export const PLUNDER: TableInput[] = [
  table({ id: "relics", name: "Plunder", dice: "2D" }, [
    rollOn(2, "relic-common-gizmos", "Charm", "Clenched in a dead hand."),
    rollOn(3, "relic-armor", "Armor", "Its owner is still inside."),
    rollOn(4, "potions", "Potion", "Sealed with black wax."),
    rollOn(5, "relic-medicines", "Physic", "A witch's hearth, long cold."),
    rollOn([6, 7], "relic-consumables", "Tools and stores", "The last robbers left in haste."),
    [[8, 9], "Coin", "3D coins, from the eyes of the dead.", [{ kind: "gain", pool: "money", amount: "3D" }]],
    rollOn(10, "relic-weapons", "Weapon", "Wedged between two ribs."),
    [11, "Temple silver", "1D×20 coins' worth, under the altar.", [{ kind: "gain", pool: "money", amount: "1D×20" }]],
    rollOn(12, "relic-rare-gizmos", "Sorcery", "No dust has settled on it."),
  ]),
  table({ id: "relic-consumables", name: "Plunder: tools and stores", dice: "1D", gives: "items" }, [
    goods(1, "torches", "Torches"),
    goods(2, "rope", "Rope"),
    goods(3, "arrows", "Arrows"),
    goods(4, "lamp-oil", "Lamp oil"),
    goods(5, "lockpicks", "Lockpicks"),
    [6, "Salt meat", "1D Rations. Best not to ask.", [{ kind: "gain", pool: "rations", amount: "1D" }]],
  ]),
  table({ id: "relic-weapons", name: "Plunder: weapons", dice: "1D", gives: "items" }, [
    goods(1, "spear", "Spear"),
    goods(2, "battle-axe", "Battle-axe"),
    goods(3, "sword", "Sword"),
    goods(4, "crossbow", "Crossbow"),
    goods(5, "silver-dagger", "Silver dagger"),
    goods(6, "great-sword", "Great sword"),
  ]),
  table({ id: "relic-armor", name: "Plunder: armor", dice: "1D", gives: "items" }, [
    goods([1, 2], "shield", "Shield"),
    goods([3, 4], "light-armor", "Light armor"),
    goods(5, "medium-armor", "Medium armor"),
    goods(6, "heavy-armor", "Heavy armor"),
  ]),
  tableOf({ id: "relic-medicines", name: "Plunder: physic", dice: "1D" }, "item", DOSES),
  tableOf({ id: "relic-common-gizmos", name: "Plunder: charms", dice: "1D" }, "item", CHARMS),
  table({ id: "relic-rare-gizmos", name: "Plunder: sorcery", dice: "1D" }, [
    rollOn([1, 4], "relic-common-gizmos", "Charm"),
    rollOn(5, "magic-weapons", "Magic weapon"),
    rollOn(6, "magic-miscellaneous", "Wonder"),
  ]),
  trinkets("3D", [
    "A crown sized for a cat",
    "A map tattooed on cured skin",
    "An idol with its face filed off",
    "A glass eye that weeps",
    "A lead curse with the name left blank",
    "A dancer's anklet, scorched",
    "Knucklebone dice, both loaded",
    "A coin of a drowned empire",
    "A slave's brass collar, cut through",
    "A necklace of milk teeth",
    "A war horn stopped with wax",
    "A key carved from a shin",
    "A hangman's receipt",
    "A serpent's scale as broad as a plate",
    "A love letter in a dead tongue",
    "A death mask of your own face",
  ]),
];
