import type { OutcomeInput } from "../../../../model/outcome.ts";
import type { Part } from "../../../../model/pack.ts";
import { add, cure, disadvantage, dm, HALF_SPEED, lose, NO_RUNNING, rounds } from "../../../shorthand/effects.ts";

type Conditions = NonNullable<Part["conditions"]>;

const PASSING: Conditions = [
  {
    id: "bleeding",
    name: "Bleeding",
    tone: "bad",
    text: "You lose 1 Lifeblood a round for 1D rounds, or until someone spends a round binding the wound.",
    lasts: rounds("1D"),
    eachRound: [lose("lifeblood", "1")],
  },
  {
    id: "off-balance",
    name: "Off balance",
    text: "−1 to hit, and attackers get +1, for 2 rounds.",
    lasts: rounds("2"),
    effects: [dm(-1, ["attack"]), add("defence", -1)],
  },
  {
    id: "dazed",
    name: "Dazed",
    text: "Disadvantage on every action for d3 rounds.",
    lasts: rounds("d3"),
    effects: [disadvantage(["action"])],
  },
  {
    id: "winded",
    name: "Winded",
    text: "−1 on Physical and no double move, until the fight ends.",
    until: "fight",
    effects: [dm(-1, ["physical"]), NO_RUNNING],
  },
  { id: "limping", name: "Limping", text: "Half speed until you take a break.", until: "break", effects: [HALF_SPEED] },
  {
    id: "numb-arm",
    name: "Numb arm",
    text: "−2 to hit until the fight ends.",
    until: "fight",
    effects: [dm(-2, ["attack"])],
  },
  {
    id: "armor-askew",
    name: "Armor askew",
    tags: ["armor-damage"],
    text: "Your armor protects 2 less until you set it right during a break.",
    until: "break",
    effects: [add("armor", -2)],
  },
  {
    id: "swept-down",
    name: "Swept off your feet",
    text: "You spend your next move getting up.",
    lasts: rounds("1"),
    effects: [{ kind: "stat", stat: "speed", op: "atMost", value: 0 }],
  },
  {
    id: "frost-slowed",
    name: "Slowed by frost",
    tags: ["cold"],
    text: "Your next move is halved.",
    lasts: rounds("1"),
    effects: [HALF_SPEED],
  },
  {
    id: "cracked-ribs",
    name: "Cracked ribs",
    tone: "bad",
    text: "−1 on Physical and in melee for 1D days. Try not to laugh.",
    lasts: { amount: "1D", unit: "days" },
    effects: [dm(-1, ["physical", "melee"])],
  },
];

/** Listed apart so that whatever regrows a maiming cures every one. */
const MAIMINGS: Conditions = [
  {
    id: "lamed",
    name: "Lamed",
    tone: "bad",
    text: "You move 3 m less a round. Regeneration mends it.",
    effects: [add("speed", -3)],
  },
  {
    id: "ruined-hand",
    name: "Ruined hand",
    tone: "bad",
    text: "−1 on Technical, and you cannot use two-handed weapons. Regeneration mends it.",
    effects: [dm(-1, ["technical"]), { kind: "bar", tags: ["two-handed"] }],
  },
  {
    id: "one-eyed",
    name: "One-eyed",
    tone: "bad",
    text: "−1 to hit at range. Regeneration mends it.",
    effects: [dm(-1, ["ranged"])],
  },
];

export const INJURIES: Conditions = [...PASSING, ...MAIMINGS];

export const REGROW: OutcomeInput[] = [cure("maimed"), ...MAIMINGS.map(({ id }) => cure(id))];
