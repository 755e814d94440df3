import type { TableInput } from "../../../../../model/table.ts";
import { rollOn, trinkets } from "../../../../shorthand/finds.ts";
import { table, tableOf } from "../../../../shorthand/rows.ts";
import { CHARMS } from "../sword-and-sorcery/wares.ts";

export const FINDS: TableInput[] = [
  table({ id: "relics", name: "Relics and wonders", dice: "2D" }, [
    rollOn(2, "magic-miscellaneous", "Wonder", "It floats a finger above its plinth."),
    rollOn(3, "relic-armor", "Armor", "Laid out in a glass tomb."),
    rollOn(4, "relic-medicines", "Medicine", "From a shrine with a red cross."),
    rollOn(5, "potions", "Potion", "A still has dripped for a thousand years."),
    rollOn([6, 7], "relic-consumables", "Consumable", "Offerings to a silent machine."),
    rollOn([8, 9], "relic-common-gizmos", "Common gizmo", "Wrapped in prayer ribbons."),
    rollOn(10, "relic-weapons", "Weapon", "From a war that nobody can name."),
    rollOn(11, "relic-rare-gizmos", "Rare gizmo", "A wizard died puzzling over it."),
    rollOn(12, "charms", "Charm", "Wired into a dead console."),
  ]),
  tableOf({ id: "charms", name: "Charms", dice: "1D" }, "item", CHARMS),
  trinkets("3D", [
    "A jar of yellow sunlight, nearly gone",
    "A deed to part of the moon",
    "A clockwork bee in mourning",
    "A mirror that runs a moment late",
    "A rosary of dead batteries",
    "A chart of stars that have gone out",
    "A fossil of a wristwatch",
    "A coin of the last emperor but six",
    "A circuit etched on a saint's tooth",
    "A shell that remembers the sea",
    "A wand with a serial number",
    "A glass rose that wilts at dusk",
    "A ticket for the last ship out",
    "A demon's calling card",
    "A cube that apologises",
    "A calendar with one page left",
  ]),
];
