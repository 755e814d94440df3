import type { PresetId } from "../../../../character/settings.ts";
import type { GearInput } from "../../../pack.ts";
import { BLADES, GUNS, PLANETSIDE, STARS } from "../eras.ts";

function weapon(
  id: string,
  name: string,
  price: number,
  stats: GearInput["weapon"],
  presets: PresetId[] = [],
  slots = 1,
): GearInput {
  return { id, name, price, slots, presets, group: "weapon", weapon: stats };
}

function ammunition(id: string, name: string, price: number, presets: PresetId[]): GearInput {
  return { id, name, price, presets, group: "ammunition", ammo: id, quantity: 20, bundle: 20 };
}

export const WEAPONS: GearInput[] = [
  weapon("knife", "Knife", 2, { damage: "1D", type: "slashing" }),
  weapon("dagger", "Dagger", 5, { damage: "2D", type: "piercing" }),
  weapon("club", "Club", 1, { damage: "2D", type: "crushing" }),
  weapon("axe", "Axe", 8, { damage: "2D", type: "slashing" }),
  weapon("spear", "Spear", 6, { damage: "2D", type: "piercing" }, PLANETSIDE),
  weapon("sword", "Sword", 30, { damage: "3D", type: "slashing" }, BLADES),
  weapon("great-sword", "Great sword", 70, { damage: "4D", type: "slashing" }, BLADES, 2),
  weapon(
    "bow",
    "Bow",
    25,
    { damage: "3D", type: "piercing", range: { effective: 50, maximum: 150 }, ammo: "arrows" },
    PLANETSIDE,
  ),
  weapon(
    "pistol",
    "Pistol",
    60,
    { damage: "2D", type: "piercing", range: { effective: 20, maximum: 60 }, ammo: "rounds" },
    GUNS,
  ),
  weapon(
    "laser-pistol",
    "Laser pistol",
    80,
    { damage: "3D", type: "piercing", range: { effective: 30, maximum: 90 }, ammo: "charges" },
    STARS,
  ),
  ammunition("arrows", "Arrows", 1, PLANETSIDE),
  ammunition("rounds", "Rounds", 40, GUNS),
  ammunition("charges", "Charges", 40, STARS),
];
