import { DAMAGE_ROW } from "../../../../model/ids.ts";
import type { Part } from "../../../../model/pack.ts";
import { STARS } from "../../../shorthand/eras.ts";
import { table } from "../../../shorthand/rows.ts";

export const SHIPS: Part = {
  ships: [
    {
      id: "ship-shuttle",
      name: "Shuttle",
      text: "Eight seats, a thin skin and a laser meant for clearing debris.",
      presets: STARS,
      acceleration: 2,
      armor: 0,
      weapons: [{ name: "Debris laser", damage: "2D" }],
    },
    {
      id: "ship-freighter",
      name: "Tramp freighter",
      text: "Patched, mortgaged and home to all aboard.",
      presets: STARS,
      acceleration: 1,
      armor: 6,
      weapons: [{ name: "Laser turret", damage: "3D" }],
    },
    {
      id: "ship-interceptor",
      name: "Interceptor",
      text: "An engine with a chair on it, and two missiles.",
      presets: STARS,
      acceleration: 5,
      armor: 5,
      weapons: [
        { name: "Pulse cannon", damage: "3D" },
        { name: "Light missile", damage: "4D", missile: true },
      ],
    },
    {
      id: "ship-corsair",
      name: "Corsair",
      text: "Passes for a trader until the gun ports open. It carries four missiles.",
      presets: STARS,
      acceleration: 3,
      armor: 9,
      weapons: [
        { name: "Laser turret", damage: "3D" },
        { name: "Missile", damage: "4D", hits: 2, missile: true },
      ],
    },
    {
      id: "ship-cruiser",
      name: "Patrol cruiser",
      text: "The law, as far as its sensors reach. It carries six torpedoes.",
      presets: STARS,
      acceleration: 2,
      armor: 13,
      weapons: [
        { name: "Laser turret", damage: "3D" },
        { name: "Particle lance", damage: "4D", hits: 2 },
        { name: "Torpedo", damage: "5D", hits: 3, missile: true },
      ],
    },
  ],
  tables: [
    table(
      {
        id: "ship-damage",
        name: "Spaceship damage",
        dice: "2D",
        text: "Roll once for each Hit. The Referee says whether a component is disabled or lost for good.",
      },
      [
        [2, "Life Support", "The fans fall silent. Find a suit before the air turns stale."],
        [[3, 4], "Sensors", "The screens fill with snow, and the gunners aim by eye at −2.", [], DAMAGE_ROW.sensors],
        [5, "Drive", "The engines gutter out, and Acceleration falls to 0.", [], DAMAGE_ROW.drive],
        [[6, 7], "Cargo", "A hold bursts, and its load glitters away behind you."],
        [8, "Weapon", "One weapon goes dead.", [], DAMAGE_ROW.weapon],
        [9, "Crew", "Splinters fly through the cabins. Everyone aboard takes 4D damage.", [], DAMAGE_ROW.crew],
        [[10, 11], "Knocked Out", "The ship drifts, dark and out of the fight.", [], DAMAGE_ROW.knockedOut],
        [
          12,
          "Destroyed",
          "The reactor starts to howl. There is usually just time to reach the life-pods.",
          [],
          DAMAGE_ROW.destroyed,
        ],
      ],
    ),
  ],
};
