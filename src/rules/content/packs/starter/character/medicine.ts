import type { GearInput } from "../../../../model/pack.ts";
import { cure, heal } from "../../../shorthand/effects.ts";
import { MACHINES } from "../../../shorthand/eras.ts";

const REMEDIES: GearInput[] = [
  {
    id: "bandages",
    name: "Bandages",
    quantity: 6,
    bundle: 6,
    price: 3,
    text: "Stop Bleeding",
    use: [cure("bleeding")],
  },
  {
    id: "first-aid-kit",
    name: "First-aid kit",
    price: 20,
    text: "Restores d3 Lifeblood and stops Bleeding, once",
    use: [heal("lifeblood", "d3"), cure("bleeding")],
  },
  { id: "antidote", name: "Antidote", slots: 0, price: 25, text: "Cures Ghast Pox", use: [cure("ghast-pox")] },
  {
    id: "smelling-salts",
    name: "Smelling salts",
    slots: 0,
    price: 6,
    text: "End Stunned and Dazed",
    use: [cure("stunned"), cure("dazed")],
  },
  {
    id: "fever-tablets",
    name: "Fever tablets",
    slots: 0,
    price: 50,
    presets: MACHINES,
    tags: ["ancient"],
    text: "Cure ordinary diseases",
    use: [cure("disease")],
  },
  {
    id: "wound-foam",
    name: "Wound foam",
    price: 60,
    presets: MACHINES,
    tags: ["ancient"],
    text: "Restores 2D Lifeblood and stops Bleeding",
    use: [heal("lifeblood", "2D"), cure("bleeding")],
  },
];

export const MEDICINE: GearInput[] = REMEDIES.map((remedy) => ({ ...remedy, group: "medicine" }));
