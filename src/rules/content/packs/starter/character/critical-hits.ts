import type { TableInput } from "../../../../model/table.ts";
import { condition, lose, physical, rounds } from "../../../shorthand/effects.ts";
import { table } from "../../../shorthand/rows.ts";

const HEAD = { dice: "2D", text: "What befalls the victim, on top of the weapon's full damage. Higher is worse." };

export const CRITICAL_HITS: TableInput[] = [
  table({ ...HEAD, id: "critical-slashing", name: "Critical hits: slashing" }, [
    [2, "A tale to tell", "The victim will have a dashing scar, and suffers nothing more."],
    [3, "Pack slit open", "One stowed item of the Referee's choosing tumbles to the ground."],
    [4, "Straps cut", "The victim's armor protects 2 less until a break.", [condition("armor-askew")]],
    [
      [5, 6],
      "Driven back",
      "The victim reels from the edge: −1 to hit, and attackers get +1, for 2 rounds.",
      [condition("off-balance")],
    ],
    [
      7,
      "A long cut",
      "The victim bleeds, losing 1 Lifeblood a round for 1D rounds or until bound.",
      [condition("bleeding")],
    ],
    [8, "Across the forearm", "The victim's grip weakens: −2 to hit until the fight ends.", [condition("numb-arm")]],
    [9, "A low sweep", "The victim limps at half speed until a break.", [condition("limping")]],
    [
      10,
      "Cut over the brow",
      "The victim has Disadvantage on actions for d3 rounds, and loses 1 Lifeblood a round for 1D rounds or until bound.",
      [condition("dazed"), condition("bleeding")],
    ],
    [
      11,
      "Hamstrung",
      "Unless they throw Physical 8+, the victim is lamed for good, and moves 3 m less a round.",
      [{ ...condition("lamed"), unless: physical(8) }],
    ],
    [
      12,
      "A parry with the wrong thing",
      "The victim's hand is ruined for good: −1 on Technical, and no two-handed weapons.",
      [condition("ruined-hand")],
    ],
  ]),
  table({ ...HEAD, id: "critical-crushing", name: "Critical hits: crushing" }, [
    [2, "A prize bruise", "It will turn five colours by morning. The victim suffers nothing more."],
    [3, "Sent skidding", "The victim is shoved 3 m. The Referee says into what."],
    [4, "Buckled", "The victim's armor protects 2 less until a break.", [condition("armor-askew")]],
    [
      [5, 6],
      "All the breath gone",
      "The victim has −1 on Physical and no double move until the fight ends.",
      [condition("winded")],
    ],
    [7, "Bells ringing", "The victim has Disadvantage on actions for d3 rounds.", [condition("dazed")]],
    [8, "On the elbow", "The victim's arm goes dead: −2 to hit until the fight ends.", [condition("numb-arm")]],
    [9, "Ribs cracked", "The victim has −1 on Physical and in melee for 1D days.", [condition("cracked-ribs")]],
    [
      10,
      "Seeing stars",
      "Unless they throw Physical 8+, the victim is Stunned for d3 rounds.",
      [{ ...condition("stunned", rounds("d3")), unless: physical(8) }],
    ],
    [
      11,
      "Knee gives way",
      "Unless they throw Physical 8+, the victim is lamed for good, and moves 3 m less a round.",
      [{ ...condition("lamed"), unless: physical(8) }],
    ],
    [
      12,
      "Felled like a tree",
      "The victim is out cold for 1D Turns, and maimed as the Referee chooses.",
      [condition("unconscious", { amount: "1D", unit: "turns" }), condition("maimed")],
    ],
  ]),
  table({ ...HEAD, id: "critical-piercing", name: "Critical hits: piercing" }, [
    [2, "A neat hole", "The victim's favourite garment is spoilt, and they suffer nothing more."],
    [3, "Dropped it", "Something that the victim holds lands 2 m away. The Referee says what."],
    [
      4,
      "Pinned by the sleeve",
      "The victim struggles free: −1 to hit, and attackers get +1, for 2 rounds.",
      [condition("off-balance")],
    ],
    [[5, 6], "In the thigh", "The victim limps at half speed until a break.", [condition("limping")]],
    [7, "Deeper than it looks", "The victim loses d3 more Lifeblood, whatever their armor.", [lose("lifeblood", "d3")]],
    [
      8,
      "In the shoulder",
      "The victim can barely lift that arm: −2 to hit until the fight ends.",
      [condition("numb-arm")],
    ],
    [
      9,
      "Clean through",
      "The victim bleeds, losing 1 Lifeblood a round for 1D rounds or until bound.",
      [condition("bleeding")],
    ],
    [
      10,
      "Between the ribs",
      "The victim loses 1D more Lifeblood, and has −1 on Physical and no double move until the fight ends.",
      [lose("lifeblood", "1D"), condition("winded")],
    ],
    [
      11,
      "Through the palm",
      "Unless they throw Physical 8+, the victim's hand is ruined for good: −1 on Technical, and no two-handed weapons.",
      [{ ...condition("ruined-hand"), unless: physical(8) }],
    ],
    [
      12,
      "An eyepatch from now on",
      "The victim loses the sight of one eye for good: −1 to hit at range.",
      [condition("one-eyed")],
    ],
  ]),
];
