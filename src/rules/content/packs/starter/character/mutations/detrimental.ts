import type { Part } from "../../../../../model/pack.ts";
import {
  add,
  condition,
  disadvantage,
  dm,
  HALF_SPEED,
  lose,
  NO_RUNNING,
  rounds,
} from "../../../../shorthand/effects.ts";
import { disfiguring, mutation, mutationTable } from "./define.ts";

const MINOR = mutationTable("minor", "detrimental", [
  disfiguring(
    "tell-tale-skin",
    "Tell-tale Skin",
    "You turn violet when you fib: Disadvantage on Social to lie.",
    disadvantage(["social"], "Lying"),
  ),
  mutation(
    "spinning-compass",
    "Spinning Compass",
    "Every direction feels like north: −2 to find the way.",
    dm(-2, ["navigate"]),
  ),
  mutation(
    "crackling-touch",
    "Crackling Touch",
    "Sparks leap from your fingers: −2 on Technical with electrics.",
    dm(-2, ["technical"], "Electrics"),
  ),
  mutation(
    "wolf-scent",
    "Wolf Scent",
    "Animals smell something hungry on you: −2 on their Reactions.",
    dm(-2, ["reaction"], "An animal"),
  ),
  mutation(
    "clicking-joints",
    "Clicking Joints",
    "You sound like a bag of dominoes: −1 on Stealth.",
    dm(-1, ["stealth"]),
  ),
  mutation(
    "whistling-lungs",
    "Whistling Lungs",
    "You wheeze in two notes at once: −1 Endurance.",
    add("endurance", -1),
  ),
  mutation(
    "slow-blink",
    "Slow Blink",
    "A second pair of eyelids takes its time: −2 on Initiative.",
    dm(-2, ["initiative"]),
  ),
  mutation("paddle-feet", "Paddle Feet", "No boots fit. You move 1 m less a round.", add("speed", -1)),
  mutation(
    "everlasting-sniffle",
    "Everlasting Sniffle",
    "You catch whatever is going: −1 against disease and poison.",
    dm(-1, ["disease", "poison"]),
  ),
  mutation("rabbit-heart", "Rabbit Heart", "Your pulse bolts at a dropped spoon: −2 against fear.", dm(-2, ["fear"])),
  disfiguring(
    "mossy",
    "Mossy",
    "Moss grows on you, with a toadstool after rain: −1 on Social with strangers.",
    dm(-1, ["social"], "With strangers"),
  ),
]);

const MEDIUM = mutationTable("medium", "detrimental", [
  mutation(
    "leaky-thoughts",
    "Leaky Thoughts",
    "People nearby hear your plans as a mutter: −1 on Social, and attackers get +1.",
    dm(-1, ["social"]),
    add("defence", -1),
  ),
  disfiguring(
    "snail-eyes",
    "Snail Eyes",
    "Your eyes sway on stalks, and seldom agree: −2 to hit at range.",
    dm(-2, ["ranged"]),
  ),
  mutation(
    "cave-dweller",
    "Cave-dweller's Squint",
    "−1 on every action in direct sunlight. Hats are no help, though you keep trying.",
    dm(-1, ["action"], "In direct sunlight"),
  ),
  disfiguring(
    "glow-worm-skin",
    "Glow-worm Skin",
    "Friends read by you at night: Disadvantage on Stealth, except in bright light.",
    { kind: "disadvantage", on: ["stealth"], unless: "In bright light" },
  ),
  mutation(
    "furnace-belly",
    "Furnace Belly",
    "Your stomach growls loudly enough to turn heads. You need 1 more Ration a day.",
    add("rations", 1),
  ),
  mutation("watery-blood", "Watery Blood", "It runs pale pink: −3 Lifeblood.", add("lifeblood", -3)),
  mutation(
    "rubber-bones",
    "Rubber Bones",
    "You sag under a load: −1 damage in melee, and you carry 2 fewer items.",
    { kind: "damage", value: -1, on: ["melee"] },
    add("capacity", -2),
  ),
  disfiguring(
    "backward-knees",
    "Backward Knees",
    "You pick your way like a heron, and move 3 m less a round.",
    add("speed", -3),
  ),
  disfiguring(
    "mitten-hands",
    "Mitten Hands",
    "Your fingers have joined forces: Disadvantage on Technical.",
    disadvantage(["technical"]),
  ),
  mutation(
    "borrowed-memories",
    "Borrowed Memories",
    "A stranger's life, mostly spent shopping, crowds out your own: −1 on Knowledge.",
    dm(-1, ["knowledge"]),
  ),
  mutation(
    "heroic-hiccups",
    "Heroic Hiccups",
    "When you spend a personal Hero Point, throw 1D. On 4 or more, a fit of hiccups costs you d3 Endurance.",
    { kind: "chance", event: "hero-point", atLeast: 4, outcomes: [lose("endurance", "d3")] },
  ),
]);

const MAJOR = mutationTable("major", "detrimental", [
  disfiguring(
    "quarrelsome-head",
    "Quarrelsome Second Head",
    "It wants a vote on everything: Disadvantage on Initiative and on Social.",
    disadvantage(["initiative", "social"]),
  ),
  mutation(
    "time-stutter",
    "Time Stutter",
    "When you spend a personal Hero Point, throw 1D. On 4 or more you stick between moments, Stunned for d3 rounds.",
    { kind: "chance", event: "hero-point", atLeast: 4, outcomes: [condition("stunned", rounds("d3"))] },
  ),
  disfiguring(
    "slug-foot",
    "Slug Foot",
    "You glide on one broad foot at half speed, and leave a silver trail.",
    HALF_SPEED,
  ),
  disfiguring(
    "glass-body",
    "Glass Body",
    "You are see-through, and you chip: −4 Lifeblood, and −1 on Mortal Wound throws.",
    add("lifeblood", -4),
    dm(-1, ["mortal-wound"]),
  ),
  disfiguring(
    "taking-root",
    "Taking Root",
    "You sprout roots whenever you pause: no double move, and −2 on Initiative.",
    NO_RUNNING,
    dm(-2, ["initiative"]),
  ),
  mutation(
    "old-overnight",
    "Old Overnight",
    "You wake forty years older, with views on young people: −2 Endurance, and −1 on Physical.",
    add("endurance", -2),
    dm(-1, ["physical"]),
  ),
  disfiguring(
    "the-lodger",
    "The Lodger",
    "A plump, affectionate thing lives on your back. You need 1 more Ration a day, and carry 2 fewer items.",
    add("rations", 1),
    add("capacity", -2),
  ),
  disfiguring(
    "nightmare-face",
    "Nightmare Face",
    "Your kindest smile has mandibles: −2 on Social and on Reactions.",
    dm(-2, ["social", "reaction"]),
  ),
  mutation(
    "magnetic-marrow",
    "Magnetic Marrow",
    "Blades, bullets and cutlery swerve towards you: attackers get +1, and you have −1 on Stealth.",
    add("defence", -1),
    dm(-1, ["stealth"]),
  ),
  mutation(
    "never-quite-asleep",
    "Never Quite Asleep",
    "Half of you always keeps watch. A break restores only a quarter of your Endurance, and a night half.",
    { kind: "lock", what: "fullRest" },
  ),
  disfiguring(
    "knee-high",
    "Knee-high",
    "You shrink to the size of a goose: −1D damage in melee, 2 m less a round and 3 fewer items carried, but +1 on Stealth.",
    { kind: "damage", dice: -1, on: ["melee"] },
    add("speed", -2),
    add("capacity", -3),
    dm(1, ["stealth"]),
  ),
]);

export const DETRIMENTAL: Part[] = [MINOR, MEDIUM, MAJOR];
