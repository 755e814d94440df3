import type { TableInput } from "../../../../../model/table.ts";
import { goods, leadsTo, money, trinkets } from "../../../../shorthand/finds.ts";
import { on, spread, table, tableOf } from "../../../../shorthand/rows.ts";
import { CHARMS, DOSES } from "./wares.ts";

/** These keep the ids of the relic tables, which scavenging and markets draw on. */
export const PLUNDER: TableInput[] = [
  table({ id: "relics", name: "Plunder", dice: "2D" }, [
    on(2, leadsTo("Charm", "Clenched in a dead hand.", "relic-common-gizmos")),
    on(3, leadsTo("Armor", "Its owner is still inside.", "relic-armor")),
    on(4, leadsTo("Potion", "Sealed with black wax.", "potions")),
    on(5, leadsTo("Physic", "A witch's hearth, long cold.", "relic-medicines")),
    on([6, 7], leadsTo("Tools and stores", "The last robbers left in haste.", "relic-consumables")),
    on([8, 9], money("Coin", "3D coins, from the eyes of the dead.", "3D")),
    on(10, leadsTo("Weapon", "Wedged between two ribs.", "relic-weapons")),
    on(11, money("Temple silver", "1D×20 coins' worth, under the altar.", "1D×20")),
    on(12, leadsTo("Sorcery", "No dust has settled on it.", "relic-rare-gizmos")),
  ]),
  table({ id: "relic-consumables", name: "Plunder: tools and stores", dice: "1D", gives: "items" }, [
    on(1, goods("Torches", "torches")),
    on(2, goods("Rope", "rope")),
    on(3, goods("Arrows", "arrows")),
    on(4, goods("Lamp oil", "lamp-oil")),
    on(5, goods("Lockpicks", "lockpicks")),
    [6, "Salt meat", "1D Rations. Best not to ask.", [{ kind: "gain", pool: "rations", amount: "1D" }]],
  ]),
  spread({ id: "relic-weapons", name: "Plunder: weapons", dice: "1D", gives: "items" }, [
    goods("Spear", "spear"),
    goods("Battle-axe", "battle-axe"),
    goods("Sword", "sword"),
    goods("Crossbow", "crossbow"),
    goods("Silver dagger", "silver-dagger"),
    goods("Great sword", "great-sword"),
  ]),
  table({ id: "relic-armor", name: "Plunder: armor", dice: "1D", gives: "items" }, [
    on([1, 2], goods("Shield", "shield")),
    on([3, 4], goods("Light armor", "light-armor")),
    on(5, goods("Medium armor", "medium-armor")),
    on(6, goods("Heavy armor", "heavy-armor")),
  ]),
  tableOf({ id: "relic-medicines", name: "Plunder: physic", dice: "1D" }, "item", DOSES),
  tableOf({ id: "relic-common-gizmos", name: "Plunder: charms", dice: "1D" }, "item", CHARMS),
  table({ id: "relic-rare-gizmos", name: "Plunder: sorcery", dice: "1D" }, [
    on([1, 4], leadsTo("Charm", "", "relic-common-gizmos")),
    on(5, leadsTo("Magic weapon", "", "magic-weapons")),
    on(6, leadsTo("Wonder", "", "magic-miscellaneous")),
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
