import type { OutcomeInput } from "../../../../model/outcome.ts";
import type { TableInput } from "../../../../model/table.ts";
import { type RowText, table } from "../../../shorthand/rows.ts";

function haul(result: RowText[0], name: string, text: string, money: string, magicItems?: string): RowText {
  const outcomes: OutcomeInput[] = [{ kind: "gain", pool: "money", amount: money }];
  if (magicItems) outcomes.push({ kind: "table", ref: "magic-categories", amount: magicItems });
  return [result, name, text, outcomes];
}

export const TREASURE_TABLES: TableInput[] = [
  table(
    { id: "treasure-small", name: "Treasure: small", dice: "2D", text: "What bandits and lesser monsters put by." },
    [
      haul([2, 6], "A buried crock", "Coins of a dozen reigns, smelling of pickles.", "1D×100+900"),
      haul([7, 9], "A stolen strongbox", "Somebody's taxes, still neatly bagged.", "1D×200+800"),
      haul(
        [10, 11],
        "A traveller's chest",
        "Silver on top, and something odd beneath the false bottom.",
        "1D×200+800",
        "1",
      ),
      haul(12, "A robber chief's nest egg", "The pick of twenty years on the road.", "1D×500+500", "d2"),
    ],
  ),
  table({ id: "treasure-large", name: "Treasure: large", dice: "2D", text: "What a powerful monster gathers." }, [
    haul([2, 5], "A lost caravan", "Spices, silks and sacks of coin.", "1D×500+2500"),
    haul([6, 7], "An army's pay", "Iron-bound chests that never reached the front.", "2D×500+2000"),
    haul([8, 10], "A temple's offerings", "Golden bowls, and gifts that hum when touched.", "2D×500+3000", "d2"),
    haul([11, 12], "A hero's tomb", "Everything that they could not take with them.", "2D×1000+3000", "d3+1"),
  ]),
  table(
    {
      id: "treasure-hoard",
      name: "Treasure: hoard",
      dice: "2D",
      text: "The wealth of kings and of the mightiest monsters.",
    },
    [
      haul([2, 4], "A city's ransom", "Gold bars, stacked like firewood.", "2D×2000+10000"),
      haul([5, 8], "A royal treasury", "Crowns on hooks, and a locked cabinet of wonders.", "3D×2000+12000", "d3"),
      haul([9, 11], "A dragon's bed", "Dunes of coin, with hilts poking out.", "3D×3000+15000", "d3+2"),
      haul(12, "The vault of a lost empire", "Your lamp does not reach the far wall.", "4D×5000+20000", "1D+3"),
    ],
  ),
  table({ id: "magic-categories", name: "Magical item categories", dice: "1D" }, [
    [[1, 3], "Potion", "", [{ kind: "table", ref: "potions" }]],
    [4, "Weapon", "", [{ kind: "table", ref: "magic-weapons" }]],
    [5, "Armor", "", [{ kind: "table", ref: "magic-armor-types" }]],
    [6, "Miscellaneous", "", [{ kind: "table", ref: "magic-miscellaneous" }]],
  ]),
];
