import type { Part } from "../../../../model/pack.ts";
import { formerly } from "../../../shorthand/corrections.ts";
import { relic, relicsOn } from "./relics.ts";

export const RELIC_ARMOR: Part = relicsOn({ id: "relic-armor", name: "Relic armor", dice: "1D" }, [
  relic("goalkeepers-pads", "Goalkeeper's pads", 20, "Armor 2, with a forgotten champion's name on the back.", {
    protection: 2,
    tags: ["cloth"],
  }),
  relic("racing-leathers", "Racing leathers", 60, "Armor 2, and falls and crashes do half damage.", {
    protection: 2,
    tags: ["leather"],
    effects: [{ kind: "soak", half: true, when: "A fall or crash", always: ["fall", "crash"] }],
    ...formerly({ effects: [{ kind: "soak", half: true, when: "A fall or crash" }] }),
  }),
  relic("clean-up-suit", "Clean-up suit", 150, "Armor 2 in canary yellow, with +2 against Contamination.", {
    protection: 2,
    slots: 2,
    tags: ["cloth"],
    effects: [{ kind: "dm", value: 2, on: ["contamination"] }],
  }),
  relic("firefighters-coat", "Firefighter's coat", 180, "Armor 4, and fire does half damage.", {
    protection: 4,
    slots: 2,
    tags: ["cloth"],
    effects: [{ kind: "soak", half: true, when: "Fire", always: ["fire"] }],
    ...formerly({ effects: [{ kind: "soak", half: true, when: "Fire" }] }),
  }),
  relic(
    "ambassadors-waistcoat",
    "Ambassador's waistcoat",
    250,
    "Armor 4, in silk so light that it counts as one item.",
    { protection: 4, tags: ["cloth"] },
  ),
  relic(
    "demolition-shell",
    "Demolition shell",
    900,
    "Armor 8 with −2 on Stealth, whose motors carry 3 more items at full speed.",
    {
      protection: 8,
      slots: 3,
      tags: ["metal", "heavy-armor"],
      effects: [
        { kind: "stat", stat: "capacity", value: 3 },
        { kind: "dm", value: -2, on: ["stealth"] },
      ],
    },
  ),
]);

export const RELIC_WEAPONS: Part = relicsOn({ id: "relic-weapons", name: "Relic weapons", dice: "2D" }, [
  relic("quarry-beam", "Quarry beam", 900, "Made to slice granite, it ignores 4 points of armor.", {
    slots: 2,
    tags: ["firearm", "rifle", "metal"],
    weapon: {
      damage: "4D",
      type: "slashing",
      range: { effective: 30, maximum: 90 },
      ammo: "charges",
      magazine: 4,
      av: "3D",
      aspects: ["two-handed"],
    },
    effects: [{ kind: "pierce", value: 4 }],
  }),
  relic("weed-scorcher", "Weed scorcher", 220, "This gardener's heat ray can set its target alight.", {
    tags: ["firearm", "pistol", "metal"],
    weapon: {
      damage: "2D",
      range: { effective: 10, maximum: 20 },
      ammo: "charges",
      magazine: 6,
      av: "1D",
      aspects: ["fire"],
    },
  }),
  relic("wardens-rifle", "Warden's rifle", 240, "Its clouded scope still gives +1 to hit when you lie still to aim.", {
    tags: ["firearm", "rifle", "metal"],
    weapon: {
      damage: "3D",
      type: "piercing",
      range: { effective: 100, maximum: 300 },
      ammo: "rounds",
      magazine: 5,
      av: "1D",
      aspects: ["two-handed"],
    },
    effects: [{ kind: "dm", value: 1, on: ["ranged"], when: "Lying still to aim" }],
  }),
  relic(
    "farmhouse-shotgun",
    "Farmhouse shotgun",
    120,
    "A two-barrelled scattergun with pheasants carved on the stock.",
    {
      tags: ["firearm", "shotgun", "metal"],
      ...formerly({ tags: ["relic", "firearm", "metal"] }),
      weapon: {
        damage: "3D",
        type: "piercing",
        range: { effective: 10, maximum: 30 },
        ammo: "rounds",
        magazine: 2,
        av: "1D",
        aspects: ["two-handed", "scattergun"],
      },
    },
  ),
  relic("glovebox-revolver", "Glovebox revolver", 60, "Six shots and a faint smell of cough sweets.", {
    tags: ["firearm", "pistol", "metal"],
    weapon: {
      damage: "2D",
      type: "piercing",
      range: { effective: 15, maximum: 45 },
      ammo: "rounds",
      magazine: 6,
      av: "1D",
    },
  }),
  relic("titanium-putter", "Titanium putter", 15, "A golf club that rings like a bell on every hit.", {
    tags: ["metal"],
    weapon: { damage: "2D", type: "crushing" },
  }),
  relic("ever-sharp-carver", "Ever-sharp carver", 24, "A kitchen knife that ignores 1 point of armor, as advertised.", {
    tags: ["bladed", "metal"],
    ...formerly({ tags: ["relic", "metal"] }),
    weapon: { damage: "2D", type: "slashing" },
    effects: [{ kind: "pierce", value: 1 }],
  }),
  relic("crowd-thumper", "Crowd thumper", 160, "It fires a wall of noise that blasts up to 3 adjacent targets.", {
    tags: ["firearm", "pistol", "metal"],
    weapon: {
      damage: "2D",
      type: "crushing",
      range: { effective: 5, maximum: 15 },
      ammo: "charges",
      magazine: 4,
      av: "1D",
      aspects: ["blast"],
    },
  }),
  relic("convoy-carbine", "Convoy carbine", 300, "An automatic that counts its shots aloud in a calm voice.", {
    tags: ["firearm", "rifle", "metal"],
    weapon: {
      damage: "3D",
      type: "piercing",
      range: { effective: 40, maximum: 120 },
      ammo: "rounds",
      magazine: 30,
      av: "1D",
      aspects: ["two-handed", "automatic"],
    },
  }),
  relic("shiver-sabre", "Shiver sabre", 250, "Its blurred, buzzing edge ignores 2 points of armor.", {
    tags: ["bladed", "metal"],
    ...formerly({ tags: ["relic", "metal"] }),
    weapon: { damage: "3D", type: "slashing" },
    effects: [{ kind: "pierce", value: 2 }],
  }),
  relic("magnet-rifle", "Magnet rifle", 700, "It ignores 2 points of armor, and nearby spoons turn to watch.", {
    slots: 2,
    tags: ["firearm", "rifle", "metal"],
    weapon: {
      damage: "4D",
      type: "piercing",
      range: { effective: 150, maximum: 450 },
      ammo: "charges",
      magazine: 8,
      av: "2D",
      aspects: ["two-handed"],
    },
    effects: [{ kind: "pierce", value: 2 }],
  }),
]);
