import type { GearInput } from "../../../../model/pack.ts";
import type { PresetId } from "../../../../model/settings.ts";
import type { WeaponInput } from "../../../../model/weapon.ts";
import { add, dm } from "../../../shorthand/effects.ts";
import { BLADES, GUNS, MACHINES, PLANETSIDE, STARS } from "../../../shorthand/eras.ts";

type Details = Partial<GearInput>;

function weapon(
  id: string,
  name: string,
  price: number,
  stats: WeaponInput,
  tags: string[],
  details: Details = {},
): GearInput {
  return { id, name, price, tags, group: "weapon", weapon: stats, ...details };
}

function heavy(
  id: string,
  name: string,
  price: number,
  stats: WeaponInput,
  tags: string[],
  details: Details,
): GearInput {
  return weapon(id, name, price, stats, tags, { group: "heavy", slots: 2, ...details });
}

function ranged(damage: string, effective: number, maximum: number, more: Partial<WeaponInput> = {}): WeaponInput {
  return { damage, type: "piercing", range: { effective, maximum }, ...more };
}

function gun(
  damage: string,
  effective: number,
  maximum: number,
  magazine: number,
  more: Partial<WeaponInput> = {},
): WeaponInput {
  return ranged(damage, effective, maximum, { ammo: "rounds", av: "1D", magazine, ...more });
}

function ammunition(id: string, name: string, price: number, presets: PresetId[], bundle = 20): GearInput {
  return { id, name, price, presets, bundle, group: "ammunition", ammo: id, quantity: bundle };
}

const BLADE = ["bladed", "metal"];
const PISTOL = ["firearm", "pistol", "metal"];
const RIFLE = ["firearm", "rifle", "metal"];
const SHOTGUN = ["firearm", "shotgun", "metal"];
const BIG_GUN = ["firearm", "metal"];

const MELEE: GearInput[] = [
  weapon("knife", "Knife", 2, { damage: "1D", type: "slashing" }, BLADE),
  weapon("dagger", "Dagger", 5, { damage: "2D", type: "piercing" }, [...BLADE, "thrown"]),
  weapon("silver-dagger", "Silver dagger", 40, { damage: "2D", type: "piercing" }, [...BLADE, "thrown", "silver"], {
    presets: BLADES,
    text: "Cuts ghosts and shadows",
  }),
  weapon("firebrand", "Firebrand", 2, { damage: "1D", type: "crushing", aspects: ["fire"] }, ["wood"], {
    presets: PLANETSIDE,
    text: "A club dipped in pitch and lit",
  }),
  weapon("club", "Club", 1, { damage: "2D", type: "crushing" }, ["wood"]),
  weapon("axe", "Axe", 8, { damage: "2D", type: "slashing" }, [...BLADE, "thrown"]),
  weapon("spear", "Spear", 6, { damage: "2D", type: "piercing" }, ["wood", "thrown"], { presets: PLANETSIDE }),
  weapon("staff", "Staff", 3, { damage: "2D", type: "crushing", aspects: ["two-handed"] }, ["wood"], {
    presets: PLANETSIDE,
  }),
  weapon("pitchfork", "Pitchfork", 2, { damage: "2D", type: "piercing", aspects: ["two-handed"] }, ["wood"], {
    presets: PLANETSIDE,
  }),
  weapon("whip", "Whip", 6, { damage: "1D", type: "slashing" }, ["leather"], { presets: BLADES, text: "Reaches 3 m" }),
  weapon("rapier", "Rapier", 35, { damage: "2D", type: "piercing" }, BLADE, {
    presets: BLADES,
    text: "+1 to hit",
    effects: [dm(1, ["attack"])],
  }),
  weapon("mace", "Mace", 25, { damage: "3D", type: "crushing" }, ["metal"], { presets: BLADES }),
  weapon("sword", "Sword", 30, { damage: "3D", type: "slashing" }, BLADE, { presets: BLADES }),
  weapon("battle-axe", "Battle-axe", 25, { damage: "3D", type: "slashing" }, BLADE, { presets: BLADES }),
  weapon("pike", "Pike", 18, { damage: "3D", type: "piercing", aspects: ["two-handed"] }, ["wood"], {
    presets: BLADES,
    slots: 2,
    text: "Reaches 3 m",
  }),
  weapon("great-sword", "Great sword", 70, { damage: "4D", type: "slashing", aspects: ["two-handed"] }, BLADE, {
    presets: BLADES,
    slots: 2,
  }),
  weapon("maul", "Maul", 60, { damage: "4D", type: "crushing", aspects: ["two-handed"] }, ["metal"], {
    presets: PLANETSIDE,
    slots: 2,
  }),
  weapon(
    "pipe-wrench",
    "Giant pipe wrench",
    15,
    { damage: "3D", type: "crushing", aspects: ["two-handed"] },
    ["metal"],
    { presets: MACHINES },
  ),
  weapon("hull-cutter", "Hull cutter", 90, { damage: "3D", type: "slashing" }, BLADE, {
    presets: STARS,
    text: "Ignores 2 points of armor",
    effects: [{ kind: "pierce", value: 2, on: ["attack"] }],
  }),
];

const MISSILES: GearInput[] = [
  weapon("javelin", "Javelin", 4, ranged("2D", 15, 40), ["wood", "thrown"], {
    presets: BLADES,
    text: "Fetch it back after each throw",
  }),
  weapon("sling", "Sling", 1, ranged("1D", 30, 90, { type: "crushing" }), ["leather"], {
    presets: PLANETSIDE,
    slots: 0,
    text: "Any pebble will do",
  }),
  weapon("short-bow", "Short bow", 12, ranged("2D", 30, 100, { ammo: "arrows", aspects: ["two-handed"] }), ["wood"], {
    presets: PLANETSIDE,
    text: "Light enough to carry all day",
  }),
  weapon("bow", "Bow", 25, ranged("3D", 50, 150, { ammo: "arrows", aspects: ["two-handed"] }), ["wood"], {
    presets: PLANETSIDE,
    text: "As tall as its archer",
  }),
  weapon("crossbow", "Crossbow", 30, ranged("3D", 60, 120, { ammo: "bolts", aspects: ["two-handed"] }), ["wood"], {
    presets: PLANETSIDE,
  }),
];

const FIREARMS: GearInput[] = [
  weapon("pipe-gun", "Pipe gun", 25, gun("2D", 10, 30, 1), PISTOL, { presets: GUNS, text: "Plumbing and optimism" }),
  weapon("pistol", "Pistol", 60, gun("2D", 20, 60, 12), PISTOL, { presets: GUNS }),
  weapon("revolver", "Heavy revolver", 90, gun("3D", 15, 50, 6), PISTOL, { presets: GUNS }),
  weapon("submachine-gun", "Submachine gun", 150, gun("2D", 25, 75, 30, { aspects: ["automatic"] }), BIG_GUN, {
    presets: GUNS,
  }),
  weapon(
    "sawn-off",
    "Sawn-off shotgun",
    80,
    gun("3D", 5, 15, 2, { ammo: "shells", aspects: ["scattergun"] }),
    SHOTGUN,
    { presets: GUNS },
  ),
  weapon(
    "shotgun",
    "Shotgun",
    140,
    gun("4D", 15, 40, 5, { ammo: "shells", aspects: ["two-handed", "scattergun"] }),
    SHOTGUN,
    { presets: GUNS },
  ),
  weapon("rifle", "Rifle", 110, gun("3D", 100, 300, 5, { aspects: ["two-handed"] }), RIFLE, { presets: GUNS }),
  weapon(
    "assault-rifle",
    "Assault rifle",
    280,
    gun("3D", 80, 240, 30, { aspects: ["two-handed", "automatic"] }),
    RIFLE,
    { presets: GUNS },
  ),
  weapon("long-rifle", "Long rifle", 320, gun("4D", 200, 600, 4, { aspects: ["two-handed"] }), RIFLE, {
    presets: GUNS,
    slots: 2,
  }),
  weapon("needler", "Needler", 45, gun("2D", 15, 45, 20, { ammo: "charges" }), PISTOL, {
    presets: STARS,
    text: "No louder than a cough",
  }),
  weapon("laser-pistol", "Laser pistol", 80, gun("3D", 30, 90, 10, { ammo: "charges" }), PISTOL, { presets: STARS }),
  weapon(
    "laser-carbine",
    "Laser carbine",
    260,
    gun("4D", 100, 300, 20, { ammo: "charges", aspects: ["two-handed"] }),
    RIFLE,
    { presets: STARS },
  ),
];

const HEAVY: GearInput[] = [
  heavy(
    "siege-crossbow",
    "Siege crossbow",
    180,
    ranged("5D", 80, 240, { ammo: "bolts", magazine: 1, av: "1D", aspects: ["two-handed"] }),
    ["wood"],
    { presets: BLADES, slots: 3, text: "So unwieldy that attackers get +1", effects: [add("defence", -1)] },
  ),
  heavy(
    "flamethrower",
    "Flamethrower",
    400,
    {
      damage: "3D",
      range: { effective: 10, maximum: 20 },
      ammo: "flame-fuel",
      magazine: 10,
      av: "1D",
      aspects: ["two-handed", "blast", "fire"],
    },
    ["metal"],
    { presets: MACHINES },
  ),
  heavy(
    "gatling-gun",
    "Gatling gun",
    900,
    gun("5D", 100, 300, 60, { ammo: "gatling-rounds", av: "3D", aspects: ["two-handed", "automatic"] }),
    BIG_GUN,
    { presets: MACHINES, slots: 3 },
  ),
  heavy(
    "rocket-tube",
    "Rocket tube",
    600,
    gun("6D", 60, 200, 1, { type: "crushing", ammo: "rockets", av: "4D", aspects: ["two-handed", "blast"] }),
    ["metal"],
    { presets: MACHINES, text: "Look behind you first" },
  ),
  heavy(
    "sun-lance",
    "Sun lance",
    1200,
    gun("5D", 80, 240, 4, { ammo: "charges", av: "3D", aspects: ["two-handed", "fire"] }),
    BIG_GUN,
    { presets: STARS, slots: 3, text: "Throws a thread of plasma" },
  ),
];

const AMMUNITION: GearInput[] = [
  ammunition("arrows", "Arrows", 1, PLANETSIDE),
  ammunition("bolts", "Bolts", 1, PLANETSIDE),
  ammunition("rounds", "Rounds", 40, GUNS),
  ammunition("shells", "Shells", 40, GUNS),
  ammunition("charges", "Charges", 40, [...STARS, "wasteland"]),
  ammunition("flame-fuel", "Flame fuel", 100, MACHINES),
  ammunition("gatling-rounds", "Gatling rounds", 100, MACHINES),
  ammunition("rockets", "Rockets", 120, MACHINES, 2),
];

export const WEAPONS: GearInput[] = [...MELEE, ...MISSILES, ...FIREARMS, ...HEAVY, ...AMMUNITION];
