import { DAMAGE_ROW } from "../../../../model/ids.ts";
import type { TableInput } from "../../../../model/table.ts";
import { type RowText, table } from "../../../shorthand/rows.ts";

const RESULTS = {
  breach: [
    "Breach",
    "The hull is holed and lets in radiation, germs and gas. A small boat sinks within 1D rounds unless patched.",
  ],
  cargo: ["Cargo", "Some or all of the load is lost, as the Referee chooses."],
  crew: ["Crew", "Everyone aboard takes 2D damage."],
  weapon: ["Weapon", "One weapon is jammed or wrecked, as the Referee chooses."],
  locomotion: ["Locomotion", "Wheels, tracks or screws give way, and it goes nowhere."],
  electronics: ["Electronics", "Every circuit aboard burns out."],
  "power-plant": ["Power Plant", "The engine dies. It cannot move, and nothing that needs power works."],
  "knocked-out": [
    "Knocked Out",
    "It stops working and is out of the fight, with nobody hurt. It can be salvaged, or perhaps towed.",
  ],
  destroyed: [
    "Destroyed",
    "It is wrecked past saving. Everyone aboard throws Physical 8+ to jump clear, or takes 5D damage.",
  ],
} as const;

function hit(result: RowText[0], id: keyof typeof RESULTS): RowText {
  return [result, ...RESULTS[id], [], id];
}

export const VEHICLE_DAMAGE_TABLES: TableInput[] = [
  table({ id: "vehicle-damage-regular", name: "Vehicle damage: regular", dice: "2D" }, [
    hit([2, 3], "electronics"),
    hit([4, 5], "breach"),
    hit([6, 7], "cargo"),
    hit(8, "weapon"),
    hit(9, "crew"),
    hit(10, "locomotion"),
    [
      [11, 12],
      "Critical",
      "The shot finds something vital. Use the critical table in place of this one.",
      [{ kind: "table", ref: "vehicle-damage-critical" }],
      DAMAGE_ROW.critical,
    ],
  ]),
  table({ id: "vehicle-damage-critical", name: "Vehicle damage: critical", dice: "2D" }, [
    hit([2, 4], "crew"),
    hit([5, 6], "locomotion"),
    hit(7, "power-plant"),
    hit([8, 9], "knocked-out"),
    hit([10, 12], "destroyed"),
  ]),
];
