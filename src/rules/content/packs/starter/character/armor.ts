import type { GearInput } from "../../../../model/pack.ts";
import { add, dm } from "../../../shorthand/effects.ts";
import { GUNS, MACHINES, STARS } from "../../../shorthand/eras.ts";

const PIECES: GearInput[] = [
  { id: "light-armor", name: "Light armor", protection: 2, price: 20, tags: ["leather"] },
  { id: "medium-armor", name: "Medium armor", protection: 4, slots: 2, price: 80, tags: ["metal"] },
  { id: "heavy-armor", name: "Heavy armor", protection: 8, slots: 3, price: 400, tags: ["metal", "heavy-armor"] },
  {
    id: "prowlers-jacket",
    name: "Prowler's jacket",
    protection: 2,
    price: 90,
    tags: ["cloth"],
    text: "Light armor with +1 on Stealth",
    effects: [dm(1, ["stealth"])],
  },
  {
    id: "road-sign-mail",
    name: "Road-sign mail",
    protection: 4,
    slots: 2,
    price: 45,
    presets: GUNS,
    tags: ["metal"],
    text: "Medium armor that clanks: −2 on Stealth",
    effects: [dm(-2, ["stealth"])],
  },
  {
    id: "vacuum-suit",
    name: "Vacuum suit",
    protection: 4,
    slots: 2,
    price: 200,
    presets: STARS,
    tags: ["cloth"],
    text: "Sealed medium armor. The Referee counts its six hours of air",
  },
  {
    id: "boarding-shell",
    name: "Boarding shell",
    protection: 8,
    slots: 3,
    price: 900,
    presets: STARS,
    tags: ["metal", "heavy-armor"],
    text: "Sealed heavy armor that lets you carry 2 more items",
    effects: [add("capacity", 2)],
  },
  {
    id: "shield",
    name: "Shield",
    price: 10,
    tags: ["shield", "wood"],
    text: "Attackers take −1",
    effects: [add("defence", 1)],
  },
  {
    id: "hatch-shield",
    name: "Hatch-cover shield",
    price: 10,
    presets: MACHINES,
    tags: ["shield", "metal"],
    text: "Attackers take −1",
    effects: [add("defence", 1)],
  },
];

export const ARMOR: GearInput[] = PIECES.map((piece) => ({ ...piece, group: "armor" }));
