import { DAMAGE_ROW } from "../../../../../model/ids.ts";
import type { Part } from "../../../../../model/pack.ts";
import type { TableInput } from "../../../../../model/table.ts";
import { suiting } from "../../../../shorthand/eras.ts";
import { table } from "../../../../shorthand/rows.ts";
import { TRAVEL } from "../../road/travel.ts";

const WORDS: Record<string, string> = {
  plains: "Grass, wind and the mounds of forgotten kings.",
  urban: "Crooked alleys under the temple smoke.",
  hills: "Black crags, and a tower on every pass.",
  desert: "Bones mark the road, where the sand allows.",
  swamp: "Fever, reeds and lights that lead astray.",
  forest: "The trees are older than the gods, and less kind.",
};

export const TERRAINS: Part["terrains"] = TRAVEL.terrains?.map((each) => ({ ...each, text: WORDS[each.id] }));

export const TRANSPORT: Part = {
  vehicles: suiting<NonNullable<Part["vehicles"]>[number]>(
    ["sword-and-sorcery"],
    [
      {
        id: "cart",
        name: "Cart",
        armor: { regular: 2, critical: 6 },
        agility: -2,
        dailyKm: 30,
        price: 100,
        text: "Two wheels and a mule. Last used for the plague.",
      },
      {
        id: "wagon",
        name: "Wagon",
        armor: { regular: 4, critical: 8 },
        agility: -3,
        dailyKm: 30,
        price: 300,
        text: "A team of four, and planks thick enough to hide behind.",
      },
      {
        id: "chariot",
        name: "Chariot",
        armor: { regular: 2, critical: 6 },
        agility: 2,
        dailyKm: 50,
        price: 600,
        text: "Two horses, a driver and a killer.",
      },
      {
        id: "river-barge",
        name: "River barge",
        armor: { regular: 4, critical: 8 },
        agility: -3,
        dailyKm: 40,
        water: true,
        price: 700,
        text: "Twelve ride among the grain and the rats.",
      },
      {
        id: "galley",
        name: "Galley",
        armor: { regular: 7, critical: 11 },
        agility: 0,
        dailyKm: 80,
        water: true,
        price: 8000,
        text: "Forty oars, one drum and a painted eye.",
      },
    ],
  ),
};

const CREW = ["Crew", "Everyone aboard takes 2D damage."] as const;
const WHEELS = ["Wheels or oars", "They splinter, and it goes nowhere."] as const;

/** The same results in a chase as the starter tables give, for craft with no engine. */
export const WRECKS: TableInput[] = [
  table({ id: "vehicle-damage-regular", name: "Vehicle damage: regular", dice: "2D" }, [
    [[2, 3], "Trappings", "Banners and lamps are torn away."],
    [[4, 5], "Breach", "Planks burst. A small boat sinks within 1D rounds unless patched.", [], DAMAGE_ROW.breach],
    [[6, 7], "Cargo", "Some or all of the load is lost, as the Referee chooses."],
    [8, "Weapon", "One weapon is wrecked, as the Referee chooses.", [], DAMAGE_ROW.weapon],
    [9, ...CREW, [], DAMAGE_ROW.crew],
    [10, ...WHEELS, [], DAMAGE_ROW.locomotion],
    [
      [11, 12],
      "Critical",
      "Use the critical table in place of this one.",
      [{ kind: "table", ref: "vehicle-damage-critical" }],
      DAMAGE_ROW.critical,
    ],
  ]),
  table({ id: "vehicle-damage-critical", name: "Vehicle damage: critical", dice: "2D" }, [
    [[2, 4], ...CREW, [], DAMAGE_ROW.crew],
    [[5, 6], ...WHEELS, [], DAMAGE_ROW.locomotion],
    [7, "Team or mast", "Down it comes. It cannot move.", [], DAMAGE_ROW.powerPlant],
    [[8, 9], "Overturned", "It is out of the fight, with nobody hurt.", [], DAMAGE_ROW.knockedOut],
    [
      [10, 12],
      "Destroyed",
      "Everyone aboard throws Physical 8+ to jump clear, or takes 5D damage.",
      [],
      DAMAGE_ROW.destroyed,
    ],
  ]),
];
