import type { TableInput } from "../../../../../model/table.ts";
import { leadsTo, trinkets } from "../../../../shorthand/finds.ts";
import { on, table, tableOf } from "../../../../shorthand/rows.ts";
import { CHARMS } from "../sword-and-sorcery/wares.ts";

export const FINDS: TableInput[] = [
  table({ id: "relics", name: "Relics and wonders", dice: "2D" }, [
    on(2, leadsTo("Wonder", "It floats a finger above its plinth.", "magic-miscellaneous")),
    on(3, leadsTo("Armor", "Laid out in a glass tomb.", "relic-armor")),
    on(4, leadsTo("Medicine", "From a shrine with a red cross.", "relic-medicines")),
    on(5, leadsTo("Potion", "A still has dripped for a thousand years.", "potions")),
    on([6, 7], leadsTo("Consumable", "Offerings to a silent machine.", "relic-consumables")),
    on([8, 9], leadsTo("Common gizmo", "Wrapped in prayer ribbons.", "relic-common-gizmos")),
    on(10, leadsTo("Weapon", "From a war that nobody can name.", "relic-weapons")),
    on(11, leadsTo("Rare gizmo", "A wizard died puzzling over it.", "relic-rare-gizmos")),
    on(12, leadsTo("Charm", "Wired into a dead console.", "charms")),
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
