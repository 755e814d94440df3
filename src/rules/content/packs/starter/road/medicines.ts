import type { Part } from "../../../../model/pack.ts";
import { formerly } from "../../../shorthand/corrections.ts";
import { cure, heal } from "../../../shorthand/effects.ts";
import { REGROW } from "../character/injuries.ts";
import { relic, relicsOn } from "./relics.ts";
import { lasting, type Ware } from "./wares.ts";

const SIMPLE: Partial<Ware> = { slots: 0, tags: ["ancient"] };
const INJECTED: Partial<Ware> = { slots: 0, tags: ["ancient", "injected"] };

export const MEDICINES: Part = relicsOn({ id: "relic-medicines", name: "Relic medicines", dice: "2D" }, [
  relic("starfish-serum", "Starfish serum", 800, "One injection regrows what was maimed and restores 2D Lifeblood.", {
    ...INJECTED,
    use: [...REGROW, heal("lifeblood", "2D")],
    ...formerly({ use: [cure("maimed"), heal("lifeblood", "2D")] }),
  }),
  relic("blood-rinse", "Blood rinse", 90, "One icy injection removes 3D Contamination points.", {
    ...INJECTED,
    use: [{ kind: "lose", pool: "points", amount: "3D" }],
  }),
  relic("fever-chaser", "Fever chaser", 100, "One injection cures ordinary diseases.", {
    ...INJECTED,
    use: [{ kind: "cure", ref: "disease" }],
  }),
  relic("night-shift-gum", "Night-shift gum", 20, "A fiercely minty stick ends Fatigue.", {
    ...SIMPLE,
    use: [{ kind: "cure", ref: "fatigue" }],
  }),
  relic("half-time-fizz", "Half-time fizz", 15, "An orange tablet restores 2D Endurance.", {
    ...SIMPLE,
    use: [{ kind: "gain", pool: "endurance", amount: "2D" }],
  }),
  relic("dinosaur-plaster", "Dinosaur plaster", 12, "It knits the cut beneath it, restoring d3 Lifeblood.", {
    ...SIMPLE,
    use: [{ kind: "gain", pool: "lifeblood", amount: "d3" }],
  }),
  relic("spray-on-skin", "Spray-on skin", 40, "Cool foam ends Burning and restores 1D Lifeblood.", {
    ...SIMPLE,
    use: [
      { kind: "cure", ref: "burning" },
      { kind: "gain", pool: "lifeblood", amount: "1D" },
    ],
  }),
  relic(
    "umbrella-lozenge",
    "Umbrella lozenge",
    45,
    "It tastes of coins and gives +2 against Contamination for a day.",
    { ...SIMPLE, boon: lasting(1, "days", { kind: "dm", value: 2, on: ["contamination"] }) },
  ),
  relic("holiday-jab", "Holiday jab", 60, "One injection gives Advantage against poison and disease for 7 days.", {
    ...INJECTED,
    boon: lasting(7, "days", { kind: "advantage", on: ["poison", "disease"] }),
  }),
  relic("heart-minder", "Heart minder", 150, "One injection gives +2 on Mortal Wound throws for a day.", {
    ...INJECTED,
    boon: lasting(1, "days", { kind: "dm", value: 2, on: ["mortal-wound"] }),
  }),
  relic("silver-menders", "Silver menders", 350, "An injection of tiny machines restores 4D Lifeblood.", {
    ...INJECTED,
    use: [{ kind: "gain", pool: "lifeblood", amount: "4D" }],
  }),
]);
