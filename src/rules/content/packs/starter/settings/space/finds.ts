import type { TableInput } from "../../../../../model/table.ts";
import { goods, leadsTo } from "../../../../shorthand/finds.ts";
import { spread } from "../../../../shorthand/rows.ts";

/** They keep the ids of the relic tables, which scavenging and traders' stock draw on. */
export const FINDS: TableInput[] = [
  spread({ id: "relics", name: "Salvage", dice: "2D" }, [
    leadsTo("Suits", "Racked beside an airlock.", "relic-armor"),
    leadsTo("Medicine", "The sick bay kept its pressure.", "relic-medicines"),
    leadsTo("Stores", "A crate that is on no manifest.", "relic-consumables"),
    leadsTo("Tools", "Drifting on a tether.", "relic-common-gizmos"),
    leadsTo("Weapons", "The arms locker has been forced.", "relic-weapons"),
    leadsTo("Instruments", "From the captain's safe.", "relic-rare-gizmos"),
  ]),
  spread({ id: "relic-armor", name: "Salvage: suits", dice: "1D", gives: "items" }, [
    goods("Light armor", "light-armor"),
    goods("Pilot's suit", "pilots-suit"),
    goods("Medium armor", "medium-armor"),
    goods("Vacuum suit", "vacuum-suit"),
    goods("Survey suit", "survey-suit"),
    goods("Boarding shell", "boarding-shell"),
  ]),
  spread({ id: "relic-medicines", name: "Salvage: medicine", dice: "1D", gives: "items" }, [
    goods("Watch tabs", "watch-tabs"),
    goods("Oxygen shot", "oxygen-shot"),
    goods("Nerve patch", "nerve-patch"),
    goods("First-aid kit", "first-aid-kit"),
    goods("Wound foam", "wound-foam"),
    goods("Tissue gel", "tissue-gel"),
  ]),
  spread({ id: "relic-consumables", name: "Salvage: stores", dice: "2D", gives: "items" }, [
    goods("Security Card", "security-card"),
    goods("Glow sticks", "glow-sticks"),
    goods("Fuel", "fuel", "1D"),
    goods("Electronic parts", "electronic-parts"),
    goods("Charges", "charges", "2D"),
    goods("Power cells", "power-cells", "d3"),
    ["Lifeboat meals", "", { kind: "gain", pool: "rations", amount: "2D" }],
    goods("Mechanical parts", "mechanical-parts"),
    goods("Bandages", "bandages"),
    goods("Citizenship Card", "citizenship-card"),
    goods("Technician's Access Card", "technician-card"),
  ]),
  spread({ id: "relic-common-gizmos", name: "Salvage: tools", dice: "1D", gives: "items" }, [
    goods("Flashlight", "flashlight"),
    goods("Orbital locator", "orbit-fix"),
    goods("Magnet boots", "magnet-boots"),
    goods("Radio ear beads", "ear-beads"),
    goods("Fault probe", "fault-probe"),
    goods("Echo scanner", "echo-scanner"),
  ]),
  spread({ id: "relic-weapons", name: "Salvage: weapons", dice: "2D", gives: "items" }, [
    goods("Sun lance", "sun-lance"),
    goods("Core drill", "core-drill"),
    goods("Deck sweeper", "deck-sweeper"),
    goods("Arc baton", "arc-baton"),
    goods("Giant pipe wrench", "pipe-wrench"),
    goods("Needler", "needler"),
    goods("Laser pistol", "laser-pistol"),
    goods("Dagger", "dagger"),
    goods("Hull cutter", "hull-cutter"),
    goods("Laser carbine", "laser-carbine"),
    goods("Flamethrower", "flamethrower"),
  ]),
  spread({ id: "relic-rare-gizmos", name: "Salvage: instruments", dice: "1D", gives: "items" }, [
    goods("Thermal visor", "thermal-visor"),
    goods("Lift harness", "lift-harness"),
    goods("Algae press", "algae-press"),
    goods("Debris screen", "debris-screen"),
  ]),
];
