import type { TableInput } from "../../../../model/table.ts";
import { type RowText, table } from "../../../shorthand/rows.ts";

const RESULTS = {
  Breach: "The hull is holed and lets in radiation, germs and gas. A small boat sinks within 1D rounds unless patched.",
  Cargo: "Some or all of the load is lost, as the Referee chooses.",
  Crew: "Everyone aboard takes 2D damage.",
  Weapon: "One weapon is jammed or wrecked, as the Referee chooses.",
  Locomotion: "Wheels, tracks or screws give way, and it goes nowhere.",
  Electronics: "Every circuit aboard burns out.",
  "Power Plant": "The engine dies. It cannot move, and nothing that needs power works.",
  "Knocked Out": "It stops working and is out of the fight, with nobody hurt. It can be salvaged, or perhaps towed.",
  Destroyed: "It is wrecked past saving. Everyone aboard throws Physical 8+ to jump clear, or takes 5D damage.",
};

function hit(result: RowText[0], name: keyof typeof RESULTS): RowText {
  return [result, name, RESULTS[name]];
}

export const VEHICLE_DAMAGE_TABLES: TableInput[] = [
  table({ id: "vehicle-damage-regular", name: "Vehicle damage: regular", dice: "2D" }, [
    hit([2, 3], "Electronics"),
    hit([4, 5], "Breach"),
    hit([6, 7], "Cargo"),
    hit(8, "Weapon"),
    hit(9, "Crew"),
    hit(10, "Locomotion"),
    [
      [11, 12],
      "Critical",
      "The shot finds something vital. Use the critical table in place of this one.",
      [{ kind: "table", ref: "vehicle-damage-critical" }],
    ],
  ]),
  table({ id: "vehicle-damage-critical", name: "Vehicle damage: critical", dice: "2D" }, [
    hit([2, 4], "Crew"),
    hit([5, 6], "Locomotion"),
    hit(7, "Power Plant"),
    hit([8, 9], "Knocked Out"),
    hit([10, 12], "Destroyed"),
  ]),
];
