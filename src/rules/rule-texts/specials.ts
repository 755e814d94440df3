import type { EffectInput } from "../model/effect.ts";
import type { SPECIALS } from "../model/world-entries.ts";

const UNLIVING: EffectInput = { kind: "immune", to: ["poison", "disease", "suffocation", "mind", "fear"] };

/** What each special ability asks of whoever meets it. `onHit` ones are read out with a hit. */
export const SPECIAL_RULES: Record<
  (typeof SPECIALS)[number],
  { text: string; onHit?: boolean; effects?: EffectInput[] }
> = {
  disease: { text: "Anyone it hurts throws Physical 6+, or falls ill next round.", onHit: true },
  fear: { text: "Anyone who sees it throws Knowledge 6+, or runs or cowers for 1D rounds." },
  incorporeal: {
    text: "Only silver and magic harm it.",
    effects: [{ kind: "immune", to: ["attack"], except: ["silver", "magic"] }],
  },
  paralysis: { text: "Anyone it hits throws Physical 6+, once a round, or is paralysed for 1D Turns.", onHit: true },
  stun: { text: "Its victim throws Physical 6+, or can neither move nor act.", onHit: true },
  undead: { text: "Poison, disease, lack of air and magic of the mind do nothing to it.", effects: [UNLIVING] },
};

export const UNWOUNDED: EffectInput = { kind: "lock", what: "wounds" };

export const ROBOT: EffectInput[] = [UNLIVING, UNWOUNDED, { kind: "vulnerable", to: ["electrical"], dice: 1 }];
