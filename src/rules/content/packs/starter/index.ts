import { definePack } from "../../pack.ts";
import { ARMOR } from "./armor.ts";
import { EQUIPMENT } from "./equipment.ts";
import { WEAPONS } from "./weapons.ts";

export const STARTER = definePack({
  id: "starter",
  name: "Starter tables, written for this app",
  credit: "Written for Quantum Sheet, under its MIT licence. These are not the publisher's tables.",
  items: [...WEAPONS, ...ARMOR, ...EQUIPMENT],
});
