import type { PackInput } from "../model/pack.ts";
import { FIGHT_DISEASE } from "./shared-effects.ts";

const WILLPOWER = { ...FIGHT_DISEASE, skill: "knowledge" };

export const DISEASES: NonNullable<PackInput["conditions"]> = [
  {
    id: "adventurers-elbow",
    name: "Adventurer's Elbow",
    text: "Caught by swinging too well: a melee hit by 6 or more. A melee attack takes your whole round. Ice and a ten-minute break cure it.",
    resist: FIGHT_DISEASE,
    until: "break",
    disease: { trigger: "melee-by-6" },
    effects: [{ kind: "remind", at: "any", on: ["melee"], text: "You cannot also move this round." }],
  },
  {
    id: "fizzlebrain",
    name: "Fizzlebrain",
    text: "Caught after two natural 2s on Knowledge in one adventure. Knowledge counts as 1 at most, and you speak in grunts. Knowledge 6+ ends it: your own after sleep, or a healer's with Knowledge 2 or more.",
    resist: WILLPOWER,
    disease: { trigger: "two-botches", recovery: { throw: WILLPOWER, needsSleep: true } },
    effects: [{ kind: "cap", skill: "knowledge", value: 1 }],
  },
  {
    id: "ghast-pox",
    name: "Ghast Pox",
    text: "Caught among corpses, and makes you pass for one. Half speed, and Disadvantage on Social with anyone who can see or smell you. After 6 days less your Vigor away from the dead, Physical 6+ ends it. An Antidote works at once.",
    resist: FIGHT_DISEASE,
    disease: { recovery: { throw: FIGHT_DISEASE, after: 6, lessVigor: true, while: "Keeping away from the dead" } },
    effects: [
      { kind: "stat", stat: "speed", op: "halve" },
      { kind: "disadvantage", on: ["social"], unless: "Unseen and unsmelt" },
    ],
  },
  {
    id: "rainbow-fever",
    name: "Rainbow Fever",
    text: "A leprechaun's grudge, with its own rain cloud. You cannot spend Hero Points. It lifts on 7 or 11 with 2D after sleep, or after 7 days.",
    lasts: { amount: "7", unit: "days" },
    disease: { stubborn: true, recovery: { totals: [7, 11], needsSleep: true } },
    effects: [
      { kind: "lock", what: "heroPoints" },
      { kind: "lock", what: "luck" },
    ],
  },
  {
    id: "deadmans-jitters",
    name: "Deadman's Jitters",
    text: "Caught on a 1 with 1D after being put out of a fight. A break restores a quarter of your Endurance and a night half, and Social has Disadvantage. After a week with a therapist of Knowledge 3 or more, Knowledge 6+ ends it.",
    disease: {
      trigger: "felled",
      caughtOn: 1,
      stubborn: true,
      recovery: { throw: WILLPOWER, after: 7, while: "In therapy", waits: true },
    },
    effects: [
      { kind: "lock", what: "fullRest" },
      { kind: "disadvantage", on: ["social"] },
    ],
  },
];
