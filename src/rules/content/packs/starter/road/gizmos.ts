import type { Part } from "../../../../model/pack.ts";
import { relic, relicsOn } from "./relics.ts";
import { lasting } from "./wares.ts";

export const COMMON_GIZMOS: Part = relicsOn({ id: "relic-common-gizmos", name: "Common gizmos", dice: "2D" }, [
  relic(
    "loyal-suitcase",
    "Loyal suitcase",
    280,
    "It trundles after you for a day, so you carry 5 more items at full speed.",
    { needs: "power-cells", boon: lasting(1, "days", { kind: "stat", stat: "capacity", value: 5 }) },
  ),
  relic("click-counter", "Click counter", 120, "It chatters near hot spots: +1 against Contamination for a day.", {
    needs: "power-cells",
    boon: lasting(1, "days", { kind: "dm", value: 1, on: ["contamination"] }),
  }),
  relic("treasure-sweeper", "Treasure sweeper", 80, "A beeping dish on a pole gives +1 to scavenge for a day.", {
    needs: "power-cells",
    boon: lasting(1, "days", { kind: "dm", value: 1, on: ["scavenge"] }),
  }),
  relic("camp-stove", "Camp stove", 30, "It makes doubtful roots edible: +2 to forage for a day.", {
    needs: "fuel",
    boon: lasting(1, "days", { kind: "dm", value: 2, on: ["forage"] }),
  }),
  relic("cereal-box-compass", "Cereal-box compass", 15, "The cartoon walrus points north: +1 to find the way.", {
    slots: 0,
    effects: [{ kind: "dm", value: 1, on: ["navigate"] }],
  }),
  relic("moon-lamp", "Moon lamp", 20, "A nursery globe lifts all penalties for poor light for 8 hours.", {
    needs: "power-cells",
    boon: lasting(8, "hours", { kind: "sight", value: 2 }),
  }),
  relic(
    "fold-out-toolbox",
    "Fold-out toolbox",
    24,
    "Thirty tools in one handle give +1 on Technical throws to repair.",
    { effects: [{ kind: "dm", value: 1, on: ["technical"], when: "Repairing" }] },
  ),
  relic("birdwatchers-glasses", "Birdwatcher's glasses", 40, "You see them first: +1 on surprise in open country.", {
    effects: [{ kind: "dm", value: 1, on: ["surprise"], when: "Open country" }],
  }),
  relic("party-box", "Party box", 60, "Its one dance tune gives +1 on Reactions and −2 on Stealth for an hour.", {
    needs: "power-cells",
    boon: lasting(1, "hours", { kind: "dm", value: 1, on: ["reaction"] }, { kind: "dm", value: -2, on: ["stealth"] }),
  }),
  relic("rescue-jaws", "Rescue jaws", 110, "For 10 minutes, you have +3 on Physical throws to force things open.", {
    slots: 2,
    needs: "fuel",
    boon: lasting(1, "turns", { kind: "dm", value: 3, on: ["physical"], except: ["resist"], when: "Forcing it open" }),
  }),
  relic("homework-helper", "Homework helper", 200, "A patient plastic owl gives +1 on Knowledge throws for an hour.", {
    needs: "power-cells",
    boon: lasting(1, "hours", { kind: "dm", value: 1, on: ["knowledge"] }),
  }),
]);

export const RARE_GIZMOS: Part = relicsOn({ id: "relic-rare-gizmos", name: "Rare gizmos", dice: "2D" }, [
  relic("bubble-belt", "Bubble belt", 900, "A shimmering skin takes 1D off each attack's damage for 10 rounds.", {
    needs: "power-cells",
    boon: lasting(10, "rounds", { kind: "soak", dice: 1 }),
  }),
  relic(
    "backdrop-poncho",
    "Backdrop poncho",
    450,
    "It shows what is behind you: Advantage on Stealth, and attackers take −1, for 10 minutes.",
    {
      needs: "power-cells",
      boon: lasting(1, "turns", { kind: "advantage", on: ["stealth"] }, { kind: "stat", stat: "defence", value: 1 }),
    },
  ),
  relic(
    "removal-frame",
    "Removal frame",
    250,
    "For 8 hours, piston limbs carry 6 more items at full speed and add 2 to melee damage.",
    {
      slots: 2,
      needs: "fuel",
      boon: lasting(
        8,
        "hours",
        { kind: "stat", stat: "capacity", value: 6 },
        { kind: "damage", value: 2, on: ["melee"] },
      ),
    },
  ),
  relic("courier-boots", "Courier boots", 180, "Powered springs add 5 m to your speed for an hour.", {
    needs: "power-cells",
    boon: lasting(1, "hours", { kind: "stat", stat: "speed", value: 5 }),
  }),
  relic(
    "cats-eye-visor",
    "Cat's-eye visor",
    150,
    "You see in green, with no penalty for poor light and no telltale glow, for 8 hours.",
    { needs: "power-cells", boon: lasting(8, "hours", { kind: "sight", value: 2 }) },
  ),
  relic(
    "tour-guide-drone",
    "Tour-guide drone",
    120,
    "It flies ahead praising lost sights: Advantage to find the way for a day.",
    { needs: "power-cells", boon: lasting(1, "days", { kind: "advantage", on: ["navigate"] }) },
  ),
  relic(
    "manners-earpiece",
    "Manners earpiece",
    140,
    "It whispers the right thing to say: +1 on Social throws for an hour.",
    { slots: 0, needs: "power-cells", boon: lasting(1, "hours", { kind: "dm", value: 1, on: ["social"] }) },
  ),
  relic("ask-me-key", "Ask-me key", 24, "It wriggles to fit: +1 on Stealth or Technical throws to open a lock.", {
    slots: 0,
    effects: [{ kind: "dm", value: 1, on: ["stealth", "technical"], except: ["surprise"], when: "Opening a lock" }],
  }),
  relic("steady-glove", "Steady glove", 240, "Tiny flywheels give +1 on ranged attacks for 10 minutes.", {
    slots: 0,
    needs: "power-cells",
    boon: lasting(1, "turns", { kind: "dm", value: 1, on: ["ranged"] }),
  }),
  relic("waffle-printer", "Waffle printer", 400, "It turns leaves and bark into 2D Rations, all of them waffles.", {
    slots: 2,
    needs: "power-cells",
    use: [{ kind: "gain", pool: "rations", amount: "2D" }],
  }),
  relic("stitching-spider", "Stitching spider", 1000, "This humming little surgeon restores 1D Lifeblood.", {
    needs: "power-cells",
    use: [{ kind: "gain", pool: "lifeblood", amount: "1D" }],
  }),
]);
