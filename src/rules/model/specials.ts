import type { EffectInput } from "./effect.ts";
import type { OutcomeInput } from "./outcome.ts";

export const PARALYSES: OutcomeInput = {
  kind: "condition",
  ref: "paralysed",
  unless: { skill: "physical", target: 6 },
  oncePerRound: true,
};

export const STUNS: OutcomeInput = { kind: "condition", ref: "stunned", unless: { skill: "physical", target: 6 } };

export const INFECTS: OutcomeInput = {
  kind: "condition",
  ref: "disease",
  unless: { skill: "physical", target: 6, tags: ["disease"] },
  ifHurt: true,
};

/** What has no hold on something that is not alive. */
export const ILLS_OF_THE_LIVING = ["poison", "disease", "suffocation", "mind", "fear"];

export const SPECIAL_IDS = ["disease", "fear", "incorporeal", "paralysis", "stun", "undead"] as const;

/** The SRD's six common abilities, each as the effect that plays it. */
export const SPECIALS: Record<(typeof SPECIAL_IDS)[number], EffectInput> = {
  disease: { kind: "onHit", title: "Disease", on: ["attack"], outcomes: [INFECTS] },
  fear: {
    kind: "aura",
    title: "Fear",
    outcomes: [{ kind: "condition", ref: "afraid", unless: { skill: "knowledge", target: 6, tags: ["fear"] } }],
  },
  incorporeal: { kind: "immune", title: "Incorporeal", to: ["attack"], except: ["silver", "magic"] },
  paralysis: { kind: "onHit", title: "Paralysis", on: ["attack"], outcomes: [PARALYSES] },
  stun: { kind: "onHit", title: "Stun", on: ["attack"], outcomes: [STUNS] },
  undead: { kind: "immune", title: "Undead", to: ILLS_OF_THE_LIVING },
};
