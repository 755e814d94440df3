import type { TableInput } from "../../../../../model/table.ts";
import { money } from "../../../../shorthand/finds.ts";
import { spread } from "../../../../shorthand/rows.ts";

/** Trade goods, by their worth. The wasteland's wonders are on the relic tables. */
export const TREASURE: TableInput[] = [
  spread({ id: "treasure-small", name: "Treasure: small", dice: "2D" }, [
    money("A picker's cache", "Copper wire, rolled up in a bathtub.", "1D×100+900"),
    money("A raider's tolls", "Salt, soap and odd boots.", "1D×200+800"),
    money("A seed box", "Every packet is still dry.", "1D×500+500"),
  ]),
  spread({ id: "treasure-large", name: "Treasure: large", dice: "2D" }, [
    money("A buried caravan", "The dunes kept the cargo well.", "1D×500+2500"),
    money("A warlord's tribute", "Six villages' harvest, and the scales.", "2D×500+2000"),
    money("A tanker", "Clean water, up to the hatch.", "2D×1000+3000"),
  ]),
  spread({ id: "treasure-hoard", name: "Treasure: hoard", dice: "2D" }, [
    money("A freight train", "Forty wagons, walled up in a tunnel.", "2D×2000+10000"),
    money("A sealed warehouse", "Everything that anyone ever ordered.", "3D×2000+12000"),
    money("A government bunker", "Stores for a century, and nobody came.", "4D×5000+20000"),
  ]),
];
