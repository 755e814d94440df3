import type { EffectInput } from "../../../../model/effect.ts";
import type { Part } from "../../../../model/pack.ts";
import { add, advantage, condition, dm, heal } from "../../../shorthand/effects.ts";

type Move = NonNullable<Part["traits"]>[number];

function move(combat: number, id: string, name: string, text: string, ...effects: EffectInput[]): Move {
  return { id: `move-${id}`, name, text, combat, effects };
}

export const COMBAT_MOVES: Move[] = [
  move(
    1,
    "first-off-the-mark",
    "First off the Mark",
    "You are moving while others are still deciding: +2 on Initiative.",
    dm(2, ["initiative"]),
  ),
  move(
    1,
    "haymaker",
    "Haymaker",
    "Put your whole back into a melee blow: −2 to hit and +1D damage.",
    dm(-2, ["melee"], "Haymaker"),
    { kind: "damage", dice: 1, on: ["melee"], when: "Haymaker" },
  ),
  move(
    1,
    "held-breath",
    "Held Breath",
    "+1 to hit at range in a round when you do not move.",
    dm(1, ["ranged"], "Standing still"),
  ),
  move(
    2,
    "shoulder-to-shoulder",
    "Shoulder to Shoulder",
    "+1 to hit and +1 damage in melee while a friend fights the same foe.",
    dm(1, ["melee"], "Beside a friend"),
    { kind: "damage", value: 1, on: ["melee"], when: "Beside a friend" },
  ),
  move(
    2,
    "leg-sweep",
    "Leg Sweep",
    "Take −1 on a melee attack against a foe of your size or less. If it hits, the foe also falls, and spends its next move getting up.",
    dm(-1, ["melee"], "Leg Sweep"),
    { kind: "onHit", on: ["melee"], when: "Leg Sweep", outcomes: [condition("swept-down")] },
  ),
  move(2, "headlong", "Headlong", "+3 damage in melee when you have just run 5 m or more straight at your foe.", {
    kind: "damage",
    value: 3,
    on: ["melee"],
    when: "Charging",
  }),
  move(
    3,
    "find-the-seam",
    "Find the Seam",
    "Take −1 to hit, and ignore 4 points of the target's armor.",
    dm(-1, ["attack"], "Find the Seam"),
    { kind: "pierce", value: 4, on: ["attack"], when: "Find the Seam" },
  ),
  move(3, "ride-the-blow", "Ride the Blow", "Once a fight, halve the damage of a hit that you saw coming.", {
    kind: "soak",
    half: true,
    when: "Ride the Blow",
    refresh: "fight",
  }),
  move(
    3,
    "answering-cut",
    "Answering Cut",
    "Advantage in melee against a foe whose last attack missed you.",
    advantage(["melee"], "Foe just missed me"),
  ),
  move(
    4,
    "not-done-yet",
    "Not Done Yet",
    "Once a fight, when hurt, grit your teeth and regain 2D Endurance. It takes no action.",
    {
      kind: "ability",
      label: "Not Done Yet",
      refresh: "fight",
      needsInjury: true,
      outcomes: [heal("endurance", "2D")],
    },
  ),
  move(
    4,
    "reapers-circle",
    "Reaper's Circle",
    "Take −2 on a melee attack, and use that one throw against up to three foes within reach.",
    dm(-2, ["melee"], "Reaper's Circle"),
    {
      kind: "remind",
      on: ["melee"],
      when: "Reaper's Circle",
      targets: 3,
      text: "The same throw and damage count against up to three foes within reach.",
    },
  ),
  move(
    5,
    "eye-of-the-storm",
    "Eye of the Storm",
    "Battle seems slow to you. Attackers take a further −1, and all your attacks do +2 damage.",
    add("defence", 1),
    { kind: "damage", value: 2, on: ["attack"] },
  ),
];
