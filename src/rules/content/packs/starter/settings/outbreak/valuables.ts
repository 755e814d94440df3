import type { TableInput } from "../../../../../model/table.ts";
import { money } from "../../../../shorthand/finds.ts";
import { spread } from "../../../../shorthand/rows.ts";

const KEEPSAKES = [
  "A hospital wristband, cut through",
  "A house key on a child's shoelace",
  "A photograph with one face scratched out",
  "An unused evacuation pass",
  "A wedding ring, sawn open",
  "A diary that ends in a list of temperatures",
  "A dog's lead, chewed off short",
  "A phone with forty missed calls",
  "An empty inhaler",
  "A baby monitor, switched on",
  "A map with every refuge crossed out",
  "A note that says DO NOT LET ME IN",
  "A soldier's tags, bitten flat",
  "A crayon drawing of a locked door",
  "A rosary with beads missing",
  "A spent case with a name on it",
  "A nurse's watch, stopped",
  "A birthday present, still wrapped",
];

export const VALUABLES: TableInput[] = [
  spread(
    { id: "trinkets", name: "Keepsakes", dice: "D66" },
    KEEPSAKES.map((name) => [name, ""]),
  ),
  spread({ id: "treasure-small", name: "Treasure: small", dice: "1D" }, [
    money("A looter's bag", "Rings and gold teeth.", "1D×100+900"),
    money("An escape fund", "The boat never came.", "1D×200+800"),
    money("A pharmacy safe", "The owner is still holding the key.", "1D×500+500"),
  ]),
  spread({ id: "treasure-large", name: "Treasure: large", dice: "1D" }, [
    money("Checkpoint bribes", "Nobody who paid got through.", "1D×500+2500"),
    money("An armored van", "Something knocks in the cab.", "2D×500+2000"),
    money("A refuge's common purse", "There is no one left to claim it.", "2D×1000+3000"),
  ]),
  spread({ id: "treasure-hoard", name: "Treasure: hoard", dice: "1D" }, [
    money("The relief fund", "Pallets of notes, never handed out.", "2D×2000+10000"),
    money("A private bunker", "One of the guests hid a bite.", "3D×2000+12000"),
    money("The reserve vault", "The staff sealed themselves in.", "4D×5000+20000"),
  ]),
];
