import type { TableInput } from "../../../../../model/table.ts";
import { money, trinkets } from "../../../../shorthand/finds.ts";
import { spread } from "../../../../shorthand/rows.ts";

const KEEPSAKES = [
  "A vial of soil from Earth",
  "A patch from a ship that never launched",
  "A watch with thirty-one hours",
  "A share in a failed colony",
  "A fossil with five-sided symmetry",
  "Magnetic dice",
  "A letter, ninety years in transit",
  "A micrometeorite in a cracked visor",
  "A coffee bulb with a captain's name",
  "A recording of rain",
  "A token for one hour of air",
  "A star chart with one system inked out",
  "A pressed leaf that turns to face you",
  "A key to a cold berth",
  "A chess set carved from heat shield",
  "A medal from the losing side",
  "A ship's cat's pressure collar",
  "A pebble that is always warm",
];

export const VALUABLES: TableInput[] = [
  trinkets("D66", KEEPSAKES),
  spread({ id: "treasure-small", name: "Treasure: small", dice: "1D" }, [
    money("A purser's lockbox", "Unsigned credit chips.", "1D×100+900"),
    money("A prospector's poke", "Iridium, in a sample tube.", "1D×200+800"),
    money("A smuggler's panel", "Bonds behind the air filter.", "1D×500+500"),
  ]),
  spread({ id: "treasure-large", name: "Treasure: large", dice: "1D" }, [
    money("A mine's payroll", "Six months overdue.", "1D×500+2500"),
    money("A salvage award", "The insurers pay for the flight recorder.", "2D×500+2000"),
    money("A pirate's cache", "Tethered to a nameless comet.", "2D×1000+3000"),
  ]),
  spread({ id: "treasure-hoard", name: "Treasure: hoard", dice: "1D" }, [
    money("A lost ore barge", "Platinum, on a very long orbit.", "2D×2000+10000"),
    money("A colony's founding fund", "The colonists never woke.", "3D×2000+12000"),
    money("The route to a living world", "Three companies are bidding.", "4D×5000+20000"),
  ]),
];
